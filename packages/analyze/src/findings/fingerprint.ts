import { functionAt, type Source } from "@ocrl/code";
import { hashOf, squeezed } from "@ocrl/contracts";

/**
 * Returns a function that gives a finding its id: from the rule, the file, the function's name, the line's text, and
 * how many such lines come before it there. It depends on the file alone, never on which other findings there are.
 */
export function fingerprinter(source: Source): (rule: string, line: number) => string {
  const seen = new Map<string, number>();
  const places = source.lines.map((text, index) => {
    const place = `${functionAt(source, index + 1)?.name ?? ""}\n${squeezed(text)}`;
    seen.set(place, (seen.get(place) ?? 0) + 1);
    return `${place}\n${seen.get(place)}`;
  });
  return (rule, line) => hashOf(rule, source.path, places[line - 1]).slice(0, 12);
}
