import type { LineRange } from "@ocrl/code";

/** The added or the removed lines of a file. */
export interface Lines {
  has(line: number): boolean;
}

export function firstIn({ first, last }: LineRange, lines: Lines): number | undefined {
  for (let line = first; line <= last; line++) if (lines.has(line)) return line;
  return undefined;
}
