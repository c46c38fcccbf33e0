import { type FileChange, functionAt, type LineRange } from "@ocrl/code";
import { type FreshSpan, freshLines } from "./context/fresh-lines.ts";
import { stretchesOf } from "./context/stretches.ts";

/** A stretch of changed code that a model reads at one go. Units come from the diff alone. */
export interface Unit extends LineRange {
  file: FileChange;
  /** What the change wrote, by line. A unit that only removes code has none. */
  fresh: [line: number, FreshSpan][];
  /** The lines with something new, and those that follow a removal. */
  changed: number[];
}

export function unitsOf(file: FileChange): Unit[] {
  const fresh = freshLines(file);
  const addedText = new Set([...file.added].map((line) => file.after.lines[line - 1]?.trim()));
  const afterRemoval = file.hunks
    .flat()
    .filter(({ kind, text }) => kind === "removed" && text.trim() !== "" && !addedText.has(text.trim()))
    .map(({ newLine }) => Math.min(newLine, file.after.lines.length));
  const lines = [...new Set([...fresh.keys(), ...afterRemoval])].filter((line) => line > 0).sort((a, b) => a - b);
  return stretchesOf(file.after, lines).map((changed) => ({
    file,
    first: Math.min(...changed),
    last: Math.max(...changed),
    changed,
    fresh: changed.flatMap((line): Unit["fresh"] => {
      const span = fresh.get(line);
      return span ? [[line, span]] : [];
    }),
  }));
}

export function labelOf({ file, first, last }: Unit): string {
  const name = functionAt(file.after, first)?.name;
  return `${file.path}:${first}${last > first ? `-${last}` : ""}${name ? ` (${name})` : ""}`;
}
