import { functionAt, type Source } from "@ocrl/code";

/** In characters. A stretch ends between functions once it is over SOFT, and anywhere before it passes HARD. */
const SOFT = 900;
const HARD = 2200;
/** The unchanged text that a stretch reads across, as starting anew would read about as much for context. */
const GAP = { withinFunction: 800, betweenFunctions: 300 };

/** Groups ascending line numbers into stretches, each of which a model reads at one go. */
export function stretchesOf(source: Source, lines: Iterable<number>): number[][] {
  const stretches: number[][] = [];
  for (const line of lines) {
    const stretch = stretches.at(-1);
    if (stretch && belongsTo(source, stretch, line)) stretch.push(line);
    else stretches.push([line]);
  }
  return stretches;
}

function belongsTo(source: Source, stretch: number[], line: number): boolean {
  const [first = line, last = line] = [stretch[0], stretch.at(-1)];
  const size = source.offsetOf(line + 1) - source.offsetOf(first);
  const gap = source.offsetOf(line) - source.offsetOf(last + 1);
  return functionAt(source, line) === functionAt(source, last)
    ? size <= HARD && gap <= GAP.withinFunction
    : size <= SOFT && gap <= GAP.betweenFunctions;
}
