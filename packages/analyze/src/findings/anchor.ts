import type { FileChange } from "@ocrl/code";
import type { Candidate, Confidence } from "../candidate.ts";

export type Anchored = Candidate & Confidence & { end_line: number };

/** Returns a function that puts a candidate on a changed line: its own if it has one, else the nearest. A pinned one stays. */
export function anchorIn(file: FileChange): (candidate: Candidate & Confidence) => Anchored {
  const lastLine = Math.max(file.after.lines.length, 1);
  const changed = new Set([...file.added, ...file.removed.values()].map((line) => Math.min(line, lastLine)));
  return (candidate) => {
    const line = Math.min(candidate.line, lastLine);
    const end_line = Math.min(Math.max(candidate.end_line ?? line, line), lastLine);
    if (candidate.pinned) return { ...candidate, line, end_line };
    for (let each = line; each <= end_line; each++) {
      if (changed.has(each)) return { ...candidate, line, end_line };
    }
    const [nearest = line] = [...changed].sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
    const { column, end_column, edits, evidence = [], ...rest } = candidate;
    const origin = { path: file.path, line, text: file.after.slice({ first: line, last: line }).trim() };
    return { ...rest, line: nearest, end_line: nearest, evidence: [origin, ...evidence] };
  };
}
