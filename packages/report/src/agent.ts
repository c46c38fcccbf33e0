import type { Finding } from "@ocrl/contracts";
import { fixRows, remarksOf } from "./details.ts";
import { compactLine } from "./formats/compact.ts";
import { gapFindings } from "./gaps.ts";
import { headline } from "./headline.ts";
import { fitting, oneLine } from "./markup/text.ts";
import type { Report } from "./report.ts";
import { type Section, trailingSections } from "./sections.ts";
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
  const section = ({ title, entries }: Section): string[] => {
    const lines = fitting(entries, ({ place = "", text }) => `  ${oneLine(`${place} ${text}`.trim())}`, SECTION_BYTES);
    return [
      title,
      ...lines,
      ...(lines.length < entries.length ? [`  ${words.more(entries.length - lines.length)}`] : []),
    ];
  };
  const findings = fitting(review.findings, inFull, FINDINGS_BYTES);
  const lines = [
    headline(report),
    ...fitting(gapFindings(report), (gap) => compactLine(gap, report), FINDINGS_BYTES / 2),
    ...findings,
    ...(findings.length < review.findings.length ? [words.more(review.findings.length - findings.length)] : []),
    ...(review.notices ?? []).map((notice) => oneLine(notice)),
    ...summaryLines(report).map(({ label, text }) => `${label}: ${oneLine(text)}`),
    ...trailingSections(report).flatMap(section),
  ];
  return lines.join("\n");
}
