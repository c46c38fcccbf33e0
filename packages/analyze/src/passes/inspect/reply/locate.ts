import type { FileChange, LineRange, Source } from "@ocrl/code";
import { squeezed } from "@ocrl/contracts";
import { asWritten } from "../request/rows.ts";
import type { Claim } from "./parse.ts";

/** Where a quote stands. For removed code, that is the line which follows the removal. */
export interface Place extends LineRange {
  file: FileChange;
  /** The quote's offsets in the new side, if it stands there as a whole. */
  span?: { start: number; end: number };
  /** Its line on the old side, if it was removed. */
  oldLine?: number;
}

/** The number and mark that a line has in the prompt. */
const ROW_PREFIX = /^(?:\d+\+ ?|\d+ {2}|[-+] ?)/gm;
const ELLIPSIS = /\.\.\.|…/;
/** A shorter piece of a quote, such as a bracket, stands everywhere. */
const MIN_PIECE = 6;
const MAX_MATCHES = 2000;

/** Finds a claim's quote, however it is spaced. Of `files`, the first that has it stands. */
export function locate({ quote, line }: Claim, files: readonly FileChange[]): Place | undefined {
  const text = asWritten(quote).trim();
  const bare = text.replace(/^```\w*\n|\n?```$|^`|`$/g, "").replace(ROW_PREFIX, "");
  const pieces = bare
    .split("\n")
    .flatMap((row) => row.split(ELLIPSIS))
    .filter((piece) => squeezed(piece).length >= MIN_PIECE);
  for (const file of files) {
    const whole = nearest(placesOf(text, file), line) ?? nearest(placesOf(bare, file), line);
    if (whole) return whole;
    // A quote may skip lines, or run across removed and added ones.
    const parts = pieces.map((piece) => nearest(placesOf(piece, file), line));
    const part = parts.every((each) => each !== undefined) && nearest(parts, line);
    if (part) return { ...part, span: undefined };
  }
  return undefined;
}

/** At the hinted line; else in the change; else nearest to the hint. */
function nearest(places: readonly Place[], hint: number): Place | undefined {
  const costOf = ({ file, first, last, oldLine }: Place): number => {
    const distance = Math.max(first - hint, hint - last, 0);
    const isChanged = oldLine !== undefined || file.added.has(first) || file.added.has(last);
    return distance + (oldLine === undefined ? 0 : 0.5) + (isChanged || distance === 0 ? 0 : file.after.lines.length);
  };
  return places.reduce<Place | undefined>(
    (best, place) => (best && costOf(best) <= costOf(place) ? best : place),
    undefined,
  );
}

function placesOf(quote: string, file: FileChange): Place[] {
  const lastLine = Math.max(file.after.lines.length, 1);
  const present = matchesOf(quote, file.after).map(({ start, end, ...lines }) => ({
    file,
    ...lines,
    span: { start, end },
  }));
  const removed = (file.removed.size > 0 ? matchesOf(quote, file.before) : []).flatMap(({ first, last }) => {
    for (let oldLine = first; oldLine <= last; oldLine++) {
      const next = file.removed.get(oldLine);
      if (next !== undefined) return { file, first: Math.min(next, lastLine), last: Math.min(next, lastLine), oldLine };
    }
    return [];
  });
  return [...present, ...removed];
}

const indexes = new WeakMap<Source, { text: string; offsets: number[] }>();

function matchesOf(quote: string, source: Source): (LineRange & { start: number; end: number })[] {
  const index = indexes.get(source) ?? {
    text: squeezed(source.text),
    offsets: Array.from(source.text.matchAll(/\S/g), (match) => match.index),
  };
  indexes.set(source, index);
  const sought = squeezed(quote);
  const matches: ReturnType<typeof matchesOf> = [];
  for (
    let at = index.text.indexOf(sought);
    at >= 0 && sought !== "" && matches.length < MAX_MATCHES;
    at = index.text.indexOf(sought, at + 1)
  ) {
    const [start = 0, last = 0] = [index.offsets[at], index.offsets[at + sought.length - 1]];
    matches.push({ start, end: last + 1, first: source.lineAt(start), last: source.lineAt(last) });
  }
  return matches;
}
