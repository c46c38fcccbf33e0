import { type Evidence, type Finding, splitLines, withoutLineEnd } from "@ocrl/contracts";
import { placeOf } from "./headline.ts";
import type { Words } from "./locales/index.ts";

/** A line of code as it is shown, without its line end. */
export interface Row {
  kind: "context" | "flagged" | "removed" | "added";
  line?: number;
  text: string;
}

const CONTEXT = 2;
const MAX_ROWS = 12;
const MAX_EVIDENCE = 3;

/** The flagged lines among their neighbours. */
export function codeRows({ excerpt, line, end_line }: Finding): Row[] {
  if (!excerpt) return [];
  return rowsOf(excerpt.text, "context", excerpt.line)
    .filter((row) => Number(row.line) >= line - CONTEXT && Number(row.line) <= end_line + CONTEXT)
    .map((row): Row => (Number(row.line) >= line && Number(row.line) <= end_line ? { ...row, kind: "flagged" } : row))
    .slice(0, MAX_ROWS);
}

/** The fix, as the lines that go and those that come. */
export function fixRows({ edits }: Finding): Row[] {
  return edits.flatMap(({ line, expected, replacement }) => [
    ...abridged(rowsOf(expected, "removed", line)),
    ...abridged(rowsOf(replacement, "added", line)),
  ]);
}

export function evidenceOf({ evidence = [] }: Finding, words: Words): { caption: string; rows: Row[] }[] {
  const captionOf = (item: Evidence): string =>
    [placeOf(item), item.commit?.slice(0, 10), item.removed && words.removed].filter(Boolean).join(" · ");
  return evidence.slice(0, MAX_EVIDENCE).map((item) => ({
    caption: captionOf(item),
    rows: abridged(rowsOf(item.text, item.removed ? "removed" : "context", item.line)),
  }));
}

/** The labelled sentences that follow the message. */
export function remarksOf({ why, suggestion, source }: Finding, words: Words): { label: string; text: string }[] {
  return [
    { label: words.why, text: why ?? "" },
    { label: words.fix, text: suggestion ?? "" },
    { label: words.source, text: source ?? "" },
  ].filter(({ text }) => text !== "");
}

/** The message and the remarks, for a platform that takes plain text. */
export function plainText(finding: Finding, words: Words): string {
  return [finding.message, ...remarksOf(finding, words).map(({ label, text }) => `${label}: ${text}`)].join("\n");
}

/** Who found it, how often that is right if anyone has counted, and the id to dismiss it by. */
export function byline({ pass, confidence, confidence_measured, id }: Finding, words: Words): string {
  const measured = confidence_measured ? [words.confidence(Math.round(confidence * 100))] : [];
  return [pass, ...measured, `id ${id}`].join(" · ");
}

function rowsOf(text: string, kind: Row["kind"], first?: number): Row[] {
  return splitLines(text).map((line, index) => ({ kind, line: first && first + index, text: withoutLineEnd(line) }));
}

function abridged(rows: Row[]): Row[] {
  return rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS), { kind: "context", text: "…" }] : rows;
}
