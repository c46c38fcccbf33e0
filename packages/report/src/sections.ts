import type { Coverage, ReviewDocument } from "@ocrl/contracts";
import { looseningText } from "./gaps.ts";
import { filesThatAre, hasModelPass, newSuppressions, placeOf, someOf, textOnlyFiles } from "./headline.ts";
import type { Report } from "./report.ts";

/** A titled list beside the findings, which every format for people draws in its own way. */
export interface Section {
  title: string;
  entries: Entry[];
  /** A reader must not miss it. */
  urgent?: boolean;
  /** Each entry is something to tick off. */
  tasks?: boolean;
}

export interface Entry {
  place?: string;
  /** Plain text, in which `backticks` may quote code. */
  text: string;
}

/** What a reader must know before trusting the findings. */
export function leadingSections({ review, words }: Report): Section[] {
  const loosened = (review.loosened ?? []).map((each) => ({ place: each.path, text: looseningText(each, words) }));
  const caveats = (review.caveats ?? []).map(({ path, text }) => ({ place: path, text }));
  return filled([
    { title: words.loosened, entries: loosened, urgent: true },
    { title: words.newSuppressions, entries: newSuppressions(review).map(suppressionEntry), urgent: true },
    { title: words.unreviewed, entries: filesThatAre("unreviewed", review).map(fileEntry), urgent: true },
    { title: words.caveats, entries: caveats, urgent: true },
    { title: words.notices, entries: (review.notices ?? []).map((text) => ({ text })) },
  ]);
}

export function trailingSections({ review, words }: Report): Section[] {
  const checks = (review.checklist ?? []).map(({ text, paths, source }) => ({
    place: source,
    text: paths.length > 0 ? `${text} (${someOf(paths, words)})` : text,
  }));
  const flagged = new Set(review.findings.map(({ path }) => path));
  const risks = (["high", "medium"] as const).flatMap((level) =>
    review.coverage.flatMap(({ path, risk }) =>
      risk?.level === level && !flagged.has(path)
        ? [{ place: path, text: `${words.risk[level]}: ${words.list(risk.reasons)}` }]
        : [],
    ),
  );
  const skipped = filesThatAre("skipped", review).map(({ path, reason = "" }) => ({
    place: path,
    text: Object.hasOwn(words.skipReasons, reason) ? String(words.skipReasons[reason]) : reason,
  }));
  const deleted = new Set(review.files?.flatMap(({ path, status }) => (status === "deleted" ? [path] : [])));
  const withoutModel = filesThatAre("reviewed", review).filter(
    (file) => hasModelPass(review.provenance) && !hasModelPass(file) && !file.text_only && !deleted.has(file.path),
  );
  const suppressed = review.suppressed.filter((finding) => !finding.in_change);
  return filled([
    { title: words.checklist, entries: checks, tasks: true },
    { title: words.risks, entries: risks },
    { title: words.textOnly, entries: textOnlyFiles(review).map(({ path }) => ({ place: path, text: "" })) },
    { title: words.withoutModel, entries: withoutModel.map(fileEntry) },
    { title: words.skipped, entries: skipped },
    { title: words.suppressed, entries: suppressed.map(suppressionEntry) },
  ]);
}

function filled(sections: Section[]): Section[] {
  return sections.filter(({ entries }) => entries.length > 0);
}

function fileEntry({ path, reason = "" }: Coverage): Entry {
  return { place: path, text: reason };
}

function suppressionEntry(finding: ReviewDocument["suppressed"][number]): Entry {
  return { place: placeOf(finding), text: `\`${finding.rule}\` ${finding.reason}` };
}
