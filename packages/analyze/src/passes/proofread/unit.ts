import { type FileChange, functionAt, type LineRange } from "@ocrl/code";
import { type FreshSpan, freshLines } from "../../context/fresh-lines.ts";
import { stretchesOf } from "./stretches.ts";

/** A stretch of new code that a model reads at one go. Units come from the diff alone. */
export interface Unit extends LineRange {
  file: FileChange;
  /** What the change wrote, by line. */
  fresh: [line: number, FreshSpan][];
}

export function unitsOf(file: FileChange): Unit[] {
  const fresh = freshLines(file);
  return stretchesOf(file.after, fresh.keys()).map((lines) => ({
    file,
    first: Math.min(...lines),
    last: Math.max(...lines),
    fresh: lines.map((line) => [line, fresh.get(line) as FreshSpan]),
  }));
}

export function labelOf({ file, first, last }: Unit): string {
  const name = functionAt(file.after, first)?.name;
  return `${file.path}:${first}${last > first ? `-${last}` : ""}${name ? ` (${name})` : ""}`;
}
