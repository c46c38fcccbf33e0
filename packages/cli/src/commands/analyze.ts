import { analyze, type Estimate, estimate } from "@ocrl/analyze";
import { type DiffDocument, OcrlError, parseDiffDocument, type ReviewDocument } from "@ocrl/contracts";
import { type Place, withAnalyzer } from "../analyzer.ts";
import { withReplies, writeRequests } from "../batch.ts";
import type { Args } from "../command.ts";
import { formatDuration } from "../duration.ts";
import type { ANALYZE_FLAGS, REVIEWING_FLAGS } from "../flags/analyze.ts";
import { EXIT, type ExitCode, type Io, inert, readInput, writeDocument, writeOutput } from "../io.ts";
import { openProject } from "../project.ts";

export async function run(args: Args<typeof ANALYZE_FLAGS>, io: Io): Promise<ExitCode> {
  if (args.calibrate) return (await import("./calibrate.ts")).runCalibration(await openProject(args, io), args, io);
  if (args["list-rules"] || args["test-rules"] || args.explain !== undefined)
    return (await import("./rules.ts")).runRuleTools(args, io);
  const { text, name } = await readInput(args.operands[0] ?? args.paths[0], io);
  const document = parseDiffDocument(text, name);
  const review = await produceReview(document, await openProject(args, io, document.source), args, io);
  if (review) await writeDocument(review, io);
  return EXIT.ok;
}

/** A dry run gives no review, and neither does --requests. */
export async function produceReview(
  document: DiffDocument,
  place: Place,
  args: Args<typeof REVIEWING_FLAGS>,
  io: Io,
): Promise<ReviewDocument | undefined> {
  if (args.requests && args["dry-run"]) throw new OcrlError("--requests cannot go with --dry-run.", "Choose one.");
  const chosen = args.requests ? { ...args, passes: "inspect" } : args;
  return withAnalyzer(await withReplies(place, args, io), chosen, io, async (options) => {
    if (args["dry-run"]) await writeOutput(describe(await estimate(document, options)), io);
    else {
      const review = await analyze(document, options);
      if (!args.requests) return review;
      await writeRequests(options, io);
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
