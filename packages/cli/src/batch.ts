import { BatchModel } from "@ocrl/model";
import { type Io, readInput } from "./io.ts";
import type { ReviewingArgs } from "./review-options.ts";

/** With --requests or --replies, files answer for inspect. */
export async function batchOf(args: ReviewingArgs, io: Io): Promise<BatchModel | undefined> {
  if (!args.requests && !args.replies) return undefined;
  const files = await Promise.all((args.replies ?? []).map((file) => readInput(file, io)));
  return new BatchModel(files, args["server-model"]);
}
