import type { Finding, Severity } from "@ocrl/contracts";
import { byline, evidenceOf, fixRows, type Row, remarksOf } from "../details.ts";
import { headline, placeOf } from "../headline.ts";
import type { Words } from "../locales/index.ts";
import { foldedFindings, foldedTitle, type Report, reviewerOf } from "../report.ts";
import type { Entry, Section } from "../sections.ts";
import { summaryLines } from "../summary.ts";
import { code, fenced, paragraphs, prose } from "./markdown.ts";
import { fittingOrCounted, oneLine } from "./text.ts";

const BADGES: Record<Severity, string> = { error: "🔴", warning: "🟡", info: "🔵" };
const MARKS: Record<Row["kind"], string> = { context: " ", flagged: "!", removed: "-", added: "+" };
const MAX_CODE_LENGTH = 300;
const MAX_FIX_ROWS = 50;

export function opening(report: Report): string {
  const reviewer = reviewerOf(report);
  const summary = summaryLines(report).map(({ label, text }) => `- **${label}:** ${prose(text)}`);
  return paragraphs([
    `## ocrl: ${prose(headline(report))}`,
    summary.join("\n"),
    `> ${report.words.automated}`,
    reviewer && report.words.mention(reviewer),
  ]);
}

export function sectionBlock({ title, entries, urgent, tasks }: Section, words: Words, bytes: number): string {
  const draw = ({ place, text }: Entry): string =>
    [tasks ? "- [ ]" : "-", place && code(place), prose(text)].filter(Boolean).join(" ");
  const items = fittingOrCounted(entries, draw, { bytes, more: (rest) => `- ${words.more(rest)}` });
  return `### ${urgent ? "⚠️ " : ""}${title}\n\n${items.join("\n")}`;
}

/** The folded findings, a line each, behind a click. */
export function foldedBlock(report: Report, bytes: number): string | undefined {
  const { words, settings } = report;
  const [title, folded] = [foldedTitle(report), foldedFindings(report)];
  const draw = (finding: Finding): string => `${findingItem(finding, words)} <sub>id ${prose(finding.id)}</sub>`;
  const more = (rest: number): string => `- ${words.more(rest)}`;
  const items = fittingOrCounted(folded.slice(0, settings.max_issues), draw, { bytes, more, total: folded.length });
  return title && `<details><summary>${prose(title)}</summary>\n\n${items.join("\n")}\n\n</details>`;
}

/** Severity, place and rule. */
export function findingTitle(finding: Finding, words: Words): string {
  const { severity, rule } = finding;
  return `${BADGES[severity]} ${prose(words.severity[severity])} · ${code(placeOf(finding))} · ${code(rule)}`;
}

export function findingItem(finding: Finding, words: Words): string {
  return `- ${findingTitle(finding, words)} ${prose(finding.message)}`;
}

/** All that follows a finding's message and code. `fix` stands in for the usual picture of the edits. */
export function findingDetails(finding: Finding, words: Words, fix?: string): string {
  return paragraphs([
    ...evidenceOf(finding, words).flatMap(({ caption, rows }) => [code(caption), rowsBlock(rows)]),
    ...remarksOf(finding, words).map(({ label, text }) => `**${label}:** ${prose(text)}`),
    fix ?? rowsBlock(fixRows(finding).slice(0, MAX_FIX_ROWS)),
    `<sub>${prose(byline(finding, words))}</sub>`,
  ]);
}

export function rowsBlock(rows: Row[]): string {
  const width = Math.max(...rows.map(({ line }) => String(line ?? "").length));
  const lines = rows.map(
    ({ kind, line, text }) =>
      `${MARKS[kind]} ${String(line ?? "").padStart(width)} | ${oneLine(text, MAX_CODE_LENGTH)}`,
  );
  return rows.length > 0 ? fenced(lines, "diff") : "";
}
