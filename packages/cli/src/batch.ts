import type { AnalyzeOptions } from "@ocrl/analyze";
import { BatchModel } from "@ocrl/model";
import type { AnalyzerArgs, Place } from "./analyzer.ts";
import { type Io, readInput, writeOutput } from "./io.ts";

/** With --requests or --replies, files answer for inspect. */
export async function withReplies(place: Place, args: AnalyzerArgs, io: Io): Promise<Place> {
  if (!args.requests && !args.replies) return place;
  const files = await Promise.all((args.replies ?? []).map((file) => readInput(file, io)));
  const batch = new BatchModel(files, args["server-model"]);
  return { ...place, connect: async () => batch };
}

/** Writes the requests that were made and that the files did not answer. */
export async function writeRequests({ remote }: AnalyzeOptions, io: Io): Promise<void> {
  if (remote instanceof BatchModel) await writeOutput(remote.openRequests(), io);
}
