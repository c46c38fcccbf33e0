import { isCi } from "@ocrl/session";
import type { Args } from "../command.ts";
import type { REVIEW_FLAGS } from "../flags/review.ts";
import { hasHookFlags, isHookOutput } from "../hook.ts";
import { EXIT, type ExitCode, type Io, writeDocument } from "../io.ts";
import { withSession } from "../project.ts";
import { serverOf } from "../server.ts";
import { produceReview } from "./analyze.ts";
import { produceDiff } from "./diff.ts";
import { checkReportFlags, deliverReport } from "./report.ts";

export async function run(args: Args<typeof REVIEW_FLAGS>, io: Io): Promise<ExitCode> {
  checkReportFlags(args, io);
  const connect = serverOf(args, io);
  if (args.calibrate) return (await import("./calibrate.ts")).runCalibration(args, io, connect);
  // A hook takes what it can get in its time, and should not spend that on a request which cannot finish.
  const onlyIfQuick = hasHookFlags(args) && !isCi(io.env);
  const options = { connect, onlyIfQuick, withoutSummary: isHookOutput(args, io) };
  const { project, review } = await withSession(args, io, async (session) => {
    const change = await produceDiff(session, args, io);
    return { ...change, review: await produceReview(session, change, args, io, options) };
  });
  if (!review) return EXIT.ok;
  if (args.format !== "json" || (review.shard?.total ?? 1) === 1) return deliverReport([review], project, args, io);
  // Only all the shards together make a report.
  await writeDocument(review, io);
  return EXIT.ok;
}
