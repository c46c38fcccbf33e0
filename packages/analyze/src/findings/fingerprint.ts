import { functionAt, type Source } from "@ocrl/code";
import { hashOf, MASK, squeezed } from "@ocrl/contracts";
import type { MaskedFile, RawLine } from "../secrets/masked-file.ts";

export const ID_LENGTH = 12;
/** Stored verdicts hold ids, so a language that ocrl learns to parse must not bring function names into its own. */
const NAMES_FUNCTIONS = /\.(?:[cm]?[jt]s|[jt]sx|pyi?|go|java|rs|[ch])$/i;
const MAX_COMBINED_MASKS = 4;

/**
 * Returns a function that gives a finding its id: from the rule, the file, the function's name, the line's text, and
 * how many such lines come before it there. It depends on the file alone, never on which other findings there are.
 */
export function fingerprinter(source: Source): (rule: string, line: number) => string {
  let places: string[] | undefined;
  return (rule, line) => {
    places ??= numbered(source.lines.map((text, index) => placeOf(source, index + 1, text)));
    return idOf(rule, source.path, places[line - 1]);
  };
}

/**
 * The ids that a finding had in a release that masked less of its line, or none of it. They may hash a secret, so they
 * serve to look up verdicts and never leave the process.
 */
export function formerIds({ file, scanned, rawLines }: MaskedFile, rule: string, line: number): string[] {
  const source = file.after;
  const own = rawLines.get(line);
  const paths = [...new Set([file.path, scanned.entry.path])];
  if (!own) return paths.length > 1 ? [fingerprinter(scanned.raw.after)(rule, line)] : [];
  const alike = [...rawLines].filter(
    ([other]) => other <= line && squeezed(source.lines[other - 1] ?? "") === squeezed(source.lines[line - 1] ?? ""),
  );
  const count = Math.min(own.spans.length, MAX_COMBINED_MASKS);
  return Array.from({ length: 2 ** count }, (_, choice) => {
    const places = numbered(alike.map(([other, raw]) => placeOf(source, other, partlyMasked(raw, choice))));
    return paths.map((path) => idOf(rule, path, places.at(-1)));
  }).flat();
}

/** Each bit of `choice` says whether one span is masked; the last bit serves all the spans that are left. */
function partlyMasked({ text, spans }: RawLine, choice: number): string {
  const chosen = spans.filter((_, index) => choice & (1 << Math.min(index, MAX_COMBINED_MASKS - 1)));
  return chosen.reduceRight((masked, { start, end }) => masked.slice(0, start) + MASK + masked.slice(end), text);
}

function placeOf(source: Source, line: number, text: string): string {
  const name = NAMES_FUNCTIONS.test(source.path) ? functionAt(source, line)?.name : undefined;
  return `${name ?? ""}\n${squeezed(text)}`;
}

function numbered(places: string[]): string[] {
  const seen = new Map<string, number>();
  return places.map((place) => `${place}\n${seen.set(place, (seen.get(place) ?? 0) + 1).get(place)}`);
}

function idOf(rule: string, path: string, place: string | undefined): string {
  return hashOf(rule, path, place).slice(0, ID_LENGTH);
}
