import { type Coverage, type Finding, hashOf, type ReviewDocument, SEVERITIES } from "@ocrl/contracts";
import type { Words } from "./locales/index.ts";
import type { Report } from "./report.ts";

const MODEL_PASSES = ["proofread", "inspect"];
const MAX_NAMED = 5;

/** One line that claims no more than was read. */
export function headline(report: Report): string {
  const { review, words } = report;
  if (review.status === "complete" && review.coverage.length + review.findings.length === 0) {
    return review.source?.kind === "staged" ? words.nothingStaged : words.nothingChanged;
  }
  const skipped = filesThatAre("skipped", review).length;
  return [
    ...outcome(report),
    skipped > 0 && skipped < review.coverage.length && words.skippedCount(skipped),
    review.suppressed.length > 0 && words.suppressedCount(review.suppressed.length),
    !hasModelPass(review.provenance) && words.noModel,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Which passes and model made the review. */
export function provenanceLine({ review: { provenance }, words }: Report): string {
  const model = provenance.model ? [words.model(provenance.model.name)] : [];
  return [words.passes(words.list(provenance.passes) || "–"), ...model].join(" · ");
}

/** For formats that can hold only findings: one that stands for all that an incomplete review did not read. */
export function gapFindings({ review, words }: Report): Finding[] {
  if (review.status === "complete") return [];
  const paths = filesThatAre("unreviewed", review).map(({ path }) => path);
  const names = someOf(paths, words);
  return [
    {
      id: hashOf("incomplete", paths).slice(0, 16),
      pass: "report",
      rule: "incomplete-review",
      path: paths[0] ?? review.coverage[0]?.path ?? ".",
      line: 1,
      end_line: 1,
      severity: "warning",
      confidence: 1,
      message: names ? `${words.incomplete}. ${words.unreviewed}: ${names}` : words.incomplete,
      edits: [],
    },
  ];
}

export function filesThatAre(status: Coverage["status"], review: ReviewDocument): Coverage[] {
  return review.coverage.filter((file) => file.status === status);
}

export function newSuppressions({ suppressed }: ReviewDocument): ReviewDocument["suppressed"] {
  return suppressed.filter((finding) => finding.in_change);
}

export function hasModelPass({ passes }: { passes: string[] }): boolean {
  return passes.some((pass) => MODEL_PASSES.includes(pass));
}

/** The first few names, and how many more there are. */
export function someOf(names: string[], words: Words): string {
  const rest = names.length > MAX_NAMED ? [words.more(names.length - MAX_NAMED)] : [];
  return words.list([...names.slice(0, MAX_NAMED), ...rest]);
}

export function placeOf({ path, line }: { path: string; line?: number }): string {
  return line === undefined ? path : `${path}:${line}`;
}

function outcome({ review, words }: Report): string[] {
  const tally = words.list(
    SEVERITIES.flatMap((severity) => {
      const { length } = review.findings.filter((finding) => finding.severity === severity);
      return length > 0 ? [words.tally(length, words.severity[severity])] : [];
    }),
  );
  const total = review.coverage.length;
  if (review.status === "incomplete") {
    const unread = filesThatAre("unreviewed", review).length;
    return [words.incomplete, unread > 0 ? words.unreviewedCount(unread, total) : "", tally];
  }
  if (tally) return [words.found(tally, total)];
  const reviewed = filesThatAre("reviewed", review).length;
  return [reviewed > 0 ? words.clean(reviewed) : words.allSkipped(total)];
}
