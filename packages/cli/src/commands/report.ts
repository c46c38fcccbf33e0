import { type Project, pathInside, VERDICTS_FILE } from "@ocrl/config";
import { isAtLeast, OcrlError, parseReviewDocument, type ReviewDocument, type Verdict } from "@ocrl/contracts";
import {
  createReport,
  FORMATS,
  findingById,
  hasModelPass,
  headline,
  logReview,
  mergeShards,
  parsePosted,
  parseRecords,
  RECORDS_EXTENSION,
  type Report,
  recordVerdict,
  renderQuery,
  verdictOn,
  withVerdicts,
} from "@ocrl/report";
import type { Args } from "../command.ts";
import type { REPORT_FLAGS } from "../flags/report.ts";
import { isHookOutput } from "../hook.ts";
import { EXIT, type ExitCode, type Io, readInput, tell, writeOutput } from "../io.ts";
import { withSession } from "../project.ts";
import { screenOf } from "../screen.ts";

type ReportArgs = Args<typeof REPORT_FLAGS>;

export async function run(args: ReportArgs, io: Io): Promise<ExitCode> {
  checkReportFlags(args, io);
  const files = [...args.operands, ...args.paths];
  if (args.jq !== undefined && files.length > 0 && files.every((file) => file.endsWith(RECORDS_EXTENSION))) {
    await query(await readAll(files, parseRecords, io), args.jq, io);
    return EXIT.ok;
  }
  return withSession(args, io, async (session) => {
    session.openAhead();
    const reviews =
      files.length > 0
        ? await readAll(files, (text, name) => [parseReviewDocument(text, name)], io)
        : [await pipedReview(args, io)];
    return deliverReport(reviews, (await session.open(reviews[0]?.source)).project, args, io);
  });
}

async function pipedReview({ dismiss, accept, triage }: ReportArgs, io: Io): Promise<ReviewDocument> {
  const flag = (dismiss && "--dismiss ID") ?? (accept && "--accept ID") ?? (triage && "--triage");
  const { text, name } = flag && io.stdin.isTTY ? { text: "", name: "" } : await readInput(undefined, io);
  if (!flag || text.trim() !== "") return parseReviewDocument(text, name);
  throw new OcrlError(
    `${flag} needs the review that has the finding, and none was given.`,
    `Run \`ocrl review ${flag}\` on the same change, or name a saved review: \`ocrl report review.json ${flag}\`.`,
  );
}

/** Refuses flags that could have no effect. A command that reviews first calls this before it starts. */
export function checkReportFlags(args: ReportArgs, io: Io): void {
  const { format, jq, posted, reason, dismiss = [], accept = [] } = args;
  const refuse = (cause: string): never => {
    throw new OcrlError(cause, "See --help.");
  };
  if (jq !== undefined && format && format !== "json") refuse(`--jq reads the review, not --format ${format}.`);
  if (posted && format !== "github-review" && format !== "gitlab-discussions") {
    refuse("--posted needs --format github-review or gitlab-discussions.");
  }
  if (reason !== undefined && dismiss.length + accept.length === 0) refuse("--reason needs --dismiss or --accept.");
  if (dismiss.some((id) => accept.includes(id))) refuse("One finding cannot be both dismissed and accepted.");
  if (args.triage && !io.stderr.isTTY) refuse("--triage needs a terminal; in a script, use --dismiss or --accept.");
}

/** Merges the reviews, takes the user's verdicts, writes the report and gives the exit code. */
export async function deliverReport(
  reviews: ReviewDocument[],
  project: Project,
  args: ReportArgs,
  io: Io,
): Promise<ExitCode> {
  const merged = mergeShards(reviews);
  const isHook = isHookOutput(args, io);
  const report = await createReport(merged, project, {
    allowsIncomplete: Boolean(args["allow-incomplete"]),
    showsInfo: Boolean(args["show-info"]) || args["fail-on"] === "info",
    showsSummary: !isHook,
    folder: pathInside(project.root, io.cwd) ?? "",
    screen: screenOf(io.stdout, io.env),
    posted: new Set(await readAll(args.posted ?? [], parsePosted, io)),
    feishuSecret: io.env.OCRL_FEISHU_SECRET,
  });
  await logReview(merged, project, report.now);
  const decided = await withFeedback(report, project, args, io);
  await write(decided, args.format ?? (io.stdout.isTTY || isHook ? "terminal" : "markdown"), args, io);
  return exitCodeOf(decided.review, args);
}

async function withFeedback(report: Report, project: Project, args: ReportArgs, io: Io): Promise<Report> {
  const on = (ids: string[] | undefined, verdict: Verdict["verdict"]): Verdict[] =>
    [...new Set(ids)].map((id) => verdictOn(findingById(report.review, id), verdict, args.reason));
  const after = (verdicts: Verdict[]): Report => ({ ...report, review: withVerdicts(report.review, verdicts) });
  // Every id is looked up before any verdict is written.
  const given = [...on(args.dismiss, "dismissed"), ...on(args.accept, "accepted")];
  const verdicts: Verdict[] = [];
  for (const verdict of given) verdicts.push(await recordVerdict(verdict, project));
  const terminal = args.triage ? await import("../triage.ts") : undefined;
  const triaged = await terminal?.triageOnTerminal(after(verdicts), project, io);
  verdicts.push(...(triaged?.verdicts ?? []));
  if (verdicts.length > 0) tell(report.words.recorded(verdicts.length, VERDICTS_FILE), io);
  const decided = after(verdicts);
  const findings = decided.review.findings.filter((finding) => !triaged?.isOff(finding));
  return { ...decided, review: { ...decided.review, findings } };
}

async function write(report: Report, name: keyof typeof FORMATS, args: ReportArgs, io: Io): Promise<void> {
  const format = FORMATS[name];
  // Whoever has just walked the findings needs only the outcome.
  const isSeen = args.triage && !args.format && io.stdout.isTTY;
  if (args.jq !== undefined) await query(report.review, args.jq, io);
  else if (!isSeen) await writeOutput((await format.load()).render(report), io);

  const isIncomplete = report.review.status === "incomplete";
  if (isIncomplete && !report.allowsIncomplete)
    tell(`${headline(report)}. ${report.words.finishReview(hasModelPass(report.review.provenance))}`, io);
  else if (isSeen || format.headless || (isIncomplete && !io.stdout.isTTY)) tell(headline(report), io);
}

function exitCodeOf({ status, findings }: ReviewDocument, args: ReportArgs): ExitCode {
  if (status === "incomplete" && !args["allow-incomplete"]) return EXIT.failure;
  const floor = args["fail-on"];
  return floor !== "never" && findings.some(({ severity }) => isAtLeast(severity, floor)) ? EXIT.findings : EXIT.ok;
}

async function query(value: unknown, expression: string, io: Io): Promise<void> {
  await writeOutput(await renderQuery(value, expression, Boolean(io.stdout.isTTY || io.env.GITHUB_ACTIONS)), io);
}

async function readAll<T>(files: string[], parse: (text: string, name: string) => T[], io: Io): Promise<T[]> {
  const parts: T[][] = [];
  for (const file of files) {
    const { text, name } = await readInput(file, io);
    parts.push(parse(text, name));
  }
  return parts.flat();
}
