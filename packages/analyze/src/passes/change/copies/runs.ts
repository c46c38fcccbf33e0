import { countLeading, groupBy } from "@ocrl/contracts";
import type { Row } from "./rows.ts";

/** A line of an original, and the line of the same shape in its copy. */
export type Pair = readonly [original: Row, copy: Row];

/** A copy stands near its original, so only this many lines of the same shape on each side are tried. */
const MAX_TRIED = 8;
/** A line with less punctuation and fewer words than this says nothing of where it comes from. */
const MIN_ANCHOR = 5;
/** How many lines of the original and of the copy a run may pass over: one may be rewritten, added or left out. */
const GAPS = [
  [0, 0],
  [1, 1],
  [0, 1],
  [1, 0],
] as const;

/** Each stretch of new lines that runs alongside other lines of the same shapes. */
export function runsBetween(originals: readonly Row[], rows: readonly Row[], isNew: (row: Row) => boolean): Pair[][] {
  const byShape = groupBy(originals.keys(), (index) => originals[index]?.shape);
  /** By how far the original is from the copy, the first row that no run has taken. */
  const reached = new Map<number, number>();
  const pairAt = (from: number, to: number): Pair | undefined => {
    const [original, copy] = [originals[from], rows[to]];
    const isFree = to >= (reached.get(from - to) ?? 0) && original !== copy;
    return isFree && copy && original?.shape === copy.shape && isNew(copy) && areAlike(original, copy)
      ? [original, copy]
      : undefined;
  };

  const runThrough = (from: number, to: number): Pair[] => {
    while (pairAt(from - 1, to - 1)) [from, to] = [from - 1, to - 1];
    // A copy does not overlap its original.
    const [fromEnd, toEnd] = originals !== rows ? [Infinity, Infinity] : from < to ? [to, Infinity] : [Infinity, from];
    const run: Pair[] = [];
    for (;;) {
      const gap = GAPS.find(([a, b]) => from + a < fromEnd && to + b < toEnd && pairAt(from + a, to + b));
      if (!gap) return run;
      run.push(pairAt(from + gap[0], to + gap[1]) as Pair);
      [from, to] = [from + gap[0] + 1, to + gap[1] + 1];
      reached.set(from - to, to);
    }
  };

  const runs: Pair[][] = [];
  rows.forEach((row, to) => {
    const alike = row.shape.length >= MIN_ANCHOR && isNew(row) && byShape.get(row.shape);
    if (!alike) return;
    const middle = countLeading(alike, (from) => from < to);
    for (const from of alike.slice(Math.max(middle - MAX_TRIED, 0), middle + MAX_TRIED))
      if (pairAt(from, to)) runs.push(runThrough(from, to));
  });
  return runs;
}

/** Whether two lines of one shape have enough in common to be one another's copy. */
function areAlike({ words: originals }: Row, { words }: Row): boolean {
  if (words.length <= 2) return true;
  let shared = 0;
  for (let index = 0; index < words.length && 3 * shared < words.length; index++) {
    const others = originals[index]?.parts;
    if (words[index]?.parts.some((part) => others?.includes(part))) shared++;
  }
  return 3 * shared >= words.length;
}
