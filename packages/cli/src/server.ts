import { OcrlError } from "@ocrl/contracts";
import type { ReviewOptions } from "@ocrl/session";
import type { Args } from "./command.ts";
import { parseDuration } from "./duration.ts";
import type { REVIEW_FLAGS } from "./flags/review.ts";
import type { Io } from "./io.ts";
import { wholeNumber } from "./whole-number.ts";

const NO_SERVER = "none";

/** How to reach the server that the user names. Only a flag or the environment can name one. */
export function serverOf(
  args: Partial<Omit<Args<typeof REVIEW_FLAGS>, "format">>,
  { env }: Io,
): ReviewOptions["connect"] {
  const usesBatch = args.requests || args.replies !== undefined;
  if (usesBatch && args.server !== undefined) {
    throw new OcrlError("--server cannot go with --requests or --replies.", "Choose who answers.");
  }
  const url = args.server ?? (usesBatch ? undefined : env.OCRL_SERVER);
  if (!url || url === NO_SERVER) {
    if (args["server-model"] === undefined || usesBatch) return undefined;
    throw new OcrlError("--server-model names a model, but no server is named.", "Add --server URL.");
  }
  const options = {
    url,
    model: args["server-model"] || env.OCRL_SERVER_MODEL || undefined,
    key: env.OCRL_SERVER_KEY?.trim() || undefined,
    concurrency: wholeNumber("server-jobs", args["server-jobs"], 1) ?? 4,
    timeoutMs: parseDuration(args["server-timeout"] ?? "15m"),
  };
  return async ({ cache }, deadline) =>
    (await import("@ocrl/server")).ServerModel.connect({ ...options, cache, deadline });
}
