import type { FileChange } from "@ocrl/code";
import { sharedEnds } from "@ocrl/contracts";

/** The part of a line, as columns from 0, that a change wrote. */
export interface FreshSpan {
  from: number;
  to: number;
}

/** How many removed lines are tried as the earlier form of an added one. */
const MAX_TRIED = 40;

/** The added lines that hold something new, as opposed to blank, moved or re-indented ones. */
export function freshLines(file: FileChange): Map<number, FreshSpan> {
  const removedText = new Set(file.hunks.flat().flatMap(({ kind, text }) => (kind === "removed" ? text.trim() : [])));
  const fresh = new Map<number, FreshSpan>();
  for (const hunk of file.hunks) {
    let replaced: string[] = [];
    for (const { kind, text, newLine } of hunk) {
      const code = text.trim();
      if (kind === "context") replaced = [];
      else if (kind === "removed") replaced.push(code);
      else if (code !== "" && !removedText.has(code)) {
        const indent = text.length - text.trimStart().length;
        const { from, to } = rewrittenSpan(code, replaced.slice(0, MAX_TRIED));
        fresh.set(newLine, { from: indent + from, to: indent + to });
      }
    }
  }
  return fresh;
}

/** What lies between the start and the end that it shares with the most similar old line, if they share half. */
function rewrittenSpan(code: string, oldLines: string[]): FreshSpan {
  let best = { from: 0, to: code.length };
  for (const old of oldLines) {
    const [head, tail] = sharedEnds(old, code);
    const span = { from: head, to: code.length - tail };
    if (2 * (head + tail) >= code.length && span.to - span.from < best.to - best.from) best = span;
  }
  return best;
}
