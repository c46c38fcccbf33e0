import type { Finding } from "@ocrl/contracts";
import { fixRows, remarksOf } from "./details.ts";
import { compactLine } from "./formats/compact.ts";
import { gapFindings } from "./gaps.ts";
import { headline } from "./headline.ts";
import { fitting, fittingOrCounted, oneLine } from "./markup/text.ts";
import type { Report } from "./report.ts";
import { type Entry, type Section, trailingSections } from "./sections.ts";
import { summaryLines } from "./summary.ts";

/** Clients cut or refuse a result of much more than 10,000 tokens. */
const FINDINGS_BYTES = 16_000;
const SECTION_BYTES = 1500;

/** For a coding agent, which has the files and pays for each token: no code but the fix, and no drawing. */
export function renderForAgent(report: Report): string {
  const { review, words } = report;
  const inFull = (finding: Finding): string =>
    [
      compactLine(finding, report),
      ...remarksOf(finding, words).map(({ label, text }) => `${label}: ${oneLine(text)}`),
      ...fixRows(finding).map(({ kind, text }) => `${kind === "removed" ? "-" : "+"} ${oneLine(text, 300)}`),
    ].join("\n  ");
  const entryLine = ({ place = "", text }: Entry): string => oneLine(`${place} ${text}`.trim());
  const section = ({ title, entries }: Section): string =>
    [title, ...fittingOrCounted(entries, entryLine, { bytes: SECTION_BYTES, more: words.more })].join("\n  ");
  const lines = [
    headline(report),
    ...fitting(gapFindings(report), (gap) => compactLine(gap, report), FINDINGS_BYTES / 2),
    ...fittingOrCounted(review.findings, inFull, { bytes: FINDINGS_BYTES, more: words.more }),
    ...(review.notices ?? []).map((notice) => oneLine(notice)),
    ...summaryLines(report).map(({ label, text }) => `${label}: ${oneLine(text)}`),
    ...trailingSections(report).map(section),
  ];
  return lines.join("\n");
}
