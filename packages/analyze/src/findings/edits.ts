import { Source, syntaxErrorsOf } from "@ocrl/code";
import { type Edit, lastLineOf, splitLines, withoutLineEnd } from "@ocrl/contracts";

/** Whether the edits find the text they expect, change it, and leave the file parsing as well as it did. */
export function editsHold(source: Source, edits: readonly Edit[]): boolean {
  let text = source.text;
  let limit = text.length;
  for (const { line, expected, replacement } of edits.toSorted((a, b) => b.line - a.line)) {
    const start = source.offsetOf(line);
    if (
      source.slice({ first: line, last: lastLineOf({ line, expected }) }) !== expected ||
      start + expected.length > limit
    )
      return false;
    text = text.slice(0, start) + replacement + text.slice(start + expected.length);
    limit = start;
  }
  if (text === source.text) return false;
  const errors = syntaxErrorsOf(new Source(source.path, text)).length;
  return errors === 0 || errors <= syntaxErrorsOf(source).length;
}

/** Gives replacement code the indentation and line ends of the lines that it replaces. */
export function fittedTo(expected: string, code: string): string {
  const indentOf = (text: string): string => /^[ \t]*/.exec(text)?.[0] ?? "";
  const [from, to] = [indentOf(code), indentOf(expected)];
  const end = /\r?\n$/.exec(expected)?.[0] ?? "";
  const lines = splitLines(code).map(
    (line) => to + withoutLineEnd(line.startsWith(from) ? line.slice(from.length) : line),
  );
  return lines.length === 0 ? "" : lines.join(end || "\n") + end;
}
