import { type Coverage, type ReviewDocument, SEVERITIES } from "@ocrl/contracts";
import type { Words } from "./locales/index.ts";
import type { Report } from "./report.ts";

const MODEL_PASSES = ["proofread", "inspect"];
const MAX_NAMED = 5;

/** One line that claims no more than was read. */
export function headline(report: Report): string {
  const { review, words } = report;
  if (
    review.status === "complete" &&
    review.coverage.length + review.findings.length + (review.caveats?.length ?? 0) === 0
  ) {
    return review.source?.kind === "staged" ? words.nothingStaged : words.nothingChanged;
  }
  const skipped = filesThatAre("skipped", review).length;
  const [textOnly, own] = [textOnlyFiles(review).length, newSuppressions(review).length];
  return [
    ...outcome(report),
    review.loosened?.length && words.loosenedNote,
    review.caveats?.length && words.caveatsNote,
    textOnly > 0 && words.textOnlyCount(textOnly),
    skipped > 0 && skipped < review.coverage.length && words.skippedCount(skipped),
    review.suppressed.length > own && words.suppressedCount(review.suppressed.length - own),
    own > 0 && words.selfSuppressedCount(own),
    !hasModelPass(review.provenance) && words.noModel,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** For someone who may have meant the work that they have not staged. A hook's reader did not. */
export function wideningHint({ review, words, showsSummary }: Report): string | false {
  return showsSummary && review.source?.kind === "staged" && review.coverage.length === 0 && words.howToWiden;
}

/** Which passes, model and server made the review. */
export function provenanceLine({ review: { provenance }, words }: Report): string {
  const { passes, model, server } = provenance;
  return [
    words.passes(words.list(passes) || "–"),
    model && words.model(model.name),
    server && words.server(server.url, server.model),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Whether a review with no findings may look clean: it read something, and nothing was kept from it. */
export function earnsTick(review: ReviewDocument): boolean {
  const hidden = [...(review.loosened ?? []).flatMap((each) => each.hidden), ...newSuppressions(review)];
  const doubts = textOnlyFiles(review).length + hidden.length + (review.caveats?.length ?? 0);
  return doubts === 0 && filesThatAre("reviewed", review).length > 0;
}

export function textOnlyFiles({ coverage }: ReviewDocument): Coverage[] {
  return coverage.filter(({ text_only }) => text_only);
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
export function someOf(names: string[], words: Words, most = MAX_NAMED): string {
  const rest = names.length > most ? [words.more(names.length - most)] : [];
  return words.list([...names.slice(0, most), ...rest]);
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
  if (tally) return [(review.source?.whole ? words.foundInTree : words.found)(tally, total)];
  if (total === 0) return [words.nothingChanged];
  const reviewed = filesThatAre("reviewed", review).length;
  return [reviewed > 0 ? words.clean(reviewed) : words.allSkipped(total)];
}
