import type { Args } from "../command.ts";
import { isCi } from "../environment.ts";
import type { REVIEW_FLAGS } from "../flags/review.ts";
import { EXIT, type ExitCode, type Io, writeDocument } from "../io.ts";
import { openProject } from "../project.ts";
import { serverOf } from "../server.ts";
import { produceReview } from "./analyze.ts";
import { produceDiff } from "./diff.ts";
import { checkReportFlags, deliverReport } from "./report.ts";

export async function run(args: Args<typeof REVIEW_FLAGS>, io: Io): Promise<ExitCode> {
  checkReportFlags(args, io);
  const connect = serverOf(args, io);
  if (args.calibrate) {
    return (await import("./calibrate.ts")).runCalibration({ ...(await openProject(args, io)), connect }, args, io);
  }
  const { document, ...place } = await produceDiff(args, io);
  // A hook takes what it can get in its time, and should not spend that on a request which cannot finish.
  const onlyIfQuick = args.budget !== undefined && args["allow-incomplete"] && !isCi(io.env);
  const review = await produceReview(document, { ...place, connect, onlyIfQuick }, args, io);
  if (!review) return EXIT.ok;
  if (args.format !== "json" || (review.shard?.total ?? 1) === 1)
    return deliverReport([review], place.project, args, io);
  // Only all the shards together make a report.
  await writeDocument(review, io);
  return EXIT.ok;
}
