import { type Estimate, estimate } from "@ocrl/analyze";
import { OcrlError, parseDiffDocument, type ReviewDocument } from "@ocrl/contracts";
import type { Change, ReviewOptions, Session } from "@ocrl/session";
import { batchOf } from "../batch.ts";
import type { Args } from "../command.ts";
import { formatDuration } from "../duration.ts";
import type { ANALYZE_FLAGS, REVIEWING_FLAGS } from "../flags/analyze.ts";
import { EXIT, type ExitCode, type Io, inert, readInput, writeDocument, writeOutput } from "../io.ts";
import { withSession } from "../project.ts";
import { withProgress } from "../review-options.ts";

export async function run(args: Args<typeof ANALYZE_FLAGS>, io: Io): Promise<ExitCode> {
  if (args.calibrate) return (await import("./calibrate.ts")).runCalibration(args, io);
  if (args["list-rules"] || args["test-rules"] || args.explain !== undefined)
    return (await import("./rules.ts")).runRuleTools(args, io);
  const review = await withSession(args, io, async (session) => {
    session.openAhead();
    const { text, name } = await readInput(args.operands[0] ?? args.paths[0], io);
    const document = parseDiffDocument(text, name);
    return produceReview(session, { document, ...(await session.open(document.source)) }, args, io);
  });
  if (review) await writeDocument(review, io);
  return EXIT.ok;
}

/** A dry run gives no review, and neither does --requests. */
export async function produceReview(
  session: Session,
  change: Change,
  args: Args<typeof REVIEWING_FLAGS>,
  io: Io,
  more: ReviewOptions = {},
): Promise<ReviewDocument | undefined> {
  if (args.requests && args["dry-run"]) throw new OcrlError("--requests cannot go with --dry-run.", "Choose one.");
  const batch = await batchOf(args, io);
  return withProgress(args.requests ? { ...args, passes: "inspect" } : args, io, async (given) => {
    const options = { ...given, ...more, isLastReview: true, ...(batch && { connect: async () => batch }) };
    if (args["dry-run"]) {
      const cost = await session.withModels(change, options, (ready) => estimate(change.document, ready));
      await writeOutput(describe(cost), io);
    } else {
      const review = await session.review(change, options);
      if (!(batch && args.requests)) return review;
      await writeOutput(batch.openRequests(), io);
    }
    return undefined;
  });
}

function describe({ units, seconds }: Estimate): string {
  const rows = units.map(
    ({ pass, label, tokens, cached }) =>
      `${pass.padEnd(9)} ${String(tokens).padStart(5)} tokens  ${inert(label)}${cached ? ", cached" : ""}\n`,
  );
  const unread = units.filter(({ cached }) => !cached);
  const tokens = unread.reduce((total, unit) => total + unit.tokens, 0);
  return `${rows.join("")}${units.length} units for the model, ${units.length - unread.length} cached: about ${tokens} tokens to read, in about ${formatDuration(seconds)}.\n`;
}
