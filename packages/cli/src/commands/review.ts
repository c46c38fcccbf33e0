import type { Args } from "../command.ts";
import type { REVIEW_FLAGS } from "../flags/review.ts";
import { EXIT, type ExitCode, type Io } from "../io.ts";
import { produceReview } from "./analyze.ts";
import { produceDiff } from "./diff.ts";
import { checkReportFlags, deliverReport } from "./report.ts";

export async function run(args: Args<typeof REVIEW_FLAGS>, io: Io): Promise<ExitCode> {
  checkReportFlags(args, io);
  const { document, ...place } = await produceDiff(args, io);
  const review = await produceReview(document, place, args, io);
  return review ? deliverReport([review], place.project, args, io) : EXIT.ok;
}
