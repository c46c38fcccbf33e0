import type { Neighbour, Source } from "@ocrl/code";
import type { FreshSpan } from "../../context/fresh-lines.ts";
import { lineText } from "../../context/line-text.ts";
import { MAX_LINE, windowAround } from "./window.ts";

/** A neighbour, and where its edit falls in the proof's text. */
export interface Query {
  neighbour: Neighbour;
  line: number;
  start: number;
  end: number;
}

/** The text that the model reads for one stretch of a file, and the edits to weigh against it. */
export interface Proof {
  text: string;
  queries: Query[];
  /** Lines between the function's signature and the stretch are left out. */
  isPartial: boolean;
}

/** Absent when nothing that the change wrote on these lines could be a slip. */
export function proofOf(
  source: Source,
  fresh: [line: number, FreshSpan][],
  neighboursOn: (line: number) => Neighbour[],
): Proof | undefined {
  const found = fresh.flatMap(([line, { from, to }]) => {
    if (lineText(source, line).length > MAX_LINE) return [];
    const offset = source.offsetOf(line);
    // One character of slack takes in the space between an operator and its operand.
    const isFresh = ({ start, end }: Neighbour): boolean => start - offset <= to + 1 && end - offset >= from - 1;
    return neighboursOn(line)
      .filter(isFresh)
      .map((neighbour) => ({ neighbour, line }));
  });
  const [first, last] = [found[0]?.line, found.at(-1)?.line];
  if (first === undefined || last === undefined) return undefined;

  // The file's name tells the model the language and the topic.
  let text = `${source.language?.lineComment} ${source.path.split("/").at(-1)}\n`;
  const shifts = new Map<number, number>();
  const window = windowAround(source, { first, last });
  for (const line of window) {
    const hasMark = line === 1 && source.text.startsWith("\uFEFF");
    shifts.set(line, text.length - source.offsetOf(line) - Number(hasMark));
    text += `${lineText(source, line)}\n`;
  }
  const queries = found.map(({ neighbour, line }) => {
    const shift = shifts.get(line) ?? 0;
    return { neighbour, line, start: neighbour.start + shift, end: neighbour.end + shift };
  });
  const isPartial = window.some((line, index) => line > (window[index - 1] ?? line) + 1);
  return { text, queries: queries.filter((query) => isFair(query, text)), isPartial };
}

/** A name that the model has not been shown surprises it whether it is right or wrong. */
function isFair({ neighbour: { kind }, start, end }: Query, text: string): boolean {
  if (kind !== "variable" && kind !== "member") return true;
  return text
    .slice(0, start)
    .split(/[^\w$]+/)
    .includes(text.slice(start, end));
}
