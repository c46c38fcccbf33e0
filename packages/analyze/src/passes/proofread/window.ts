import { functionAt, type LineRange, type Source } from "@ocrl/code";
import { lineText } from "../../context/line-text.ts";

/** In characters: a function is read from its top when that is this near; else its signature and the NEARBY text. */
const WHOLE_FUNCTION = 1300;
const NEARBY = 450;
const SIGNATURE = 240;
/** Code at the top level, or in a very short function, gets this much of what precedes it. */
const AT_LEAST = 160;
const FOLLOWING = 90;
/** Longer lines are data. They are left out of what a model reads. */
export const MAX_LINE = 600;

/** The lines that a model needs in order to judge those in `range`. */
export function windowAround(source: Source, { first, last }: LineRange): number[] {
  const lines = [...linesBefore(source, first), ...span(first, last), ...linesAfter(source, last)];
  return lines.filter((line) => lineText(source, line).length <= MAX_LINE);
}

function linesBefore(source: Source, first: number): number[] {
  const outline = functionAt(source, first);
  const distance = (from: number, to = first): number => source.offsetOf(to) - source.offsetOf(from);
  const reachBack = (characters: number): number => {
    let line = first;
    while (line > 1 && distance(line - 1) <= characters) line--;
    return line;
  };
  if (!outline) return span(reachBack(AT_LEAST), first - 1);
  if (distance(outline.top) <= WHOLE_FUNCTION) return span(Math.min(outline.top, reachBack(AT_LEAST)), first - 1);
  if (distance(outline.first) <= NEARBY + SIGNATURE) return span(outline.first, first - 1);
  const nearby = reachBack(NEARBY);
  const signature = span(outline.first, outline.opening).filter(
    (line) => line < nearby && distance(outline.first, line) < SIGNATURE,
  );
  return [...signature, ...span(nearby, first - 1)];
}

function linesAfter(source: Source, last: number): number[] {
  let line = last;
  while (line < source.lines.length && source.offsetOf(line + 1) - source.offsetOf(last + 1) < FOLLOWING) line++;
  return span(last + 1, line);
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
