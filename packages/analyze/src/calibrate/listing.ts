import { splitLines } from "@ocrl/contracts";
import type { Label } from "./scorer.ts";

/** One file before a commit, after a faulty form of it, and after the correct twin. */
export interface Versions {
  before: string;
  faulty: string;
  twin: string;
  /** Where the faulty form differs from its twin. */
  labels: Label[];
}

/** The versions in which a line stands, by the marker in its first column. */
const MARKERS = { before: " -<>", faulty: " +!>", twin: " +=<" } as const;

/**
 * Reads a listing: a space marks a line of every version, `+` and `-` one that both commits add or remove, `!` and `<`
 * one that only the faulty commit adds or removes, and `=` and `>` likewise for the twin.
 */
export function versionsOf(path: string, listing: string): Versions {
  const versions: Versions = { before: "", faulty: "", twin: "", labels: [] };
  let line = 0;
  let marker = " ";
  for (const row of splitLines(listing)) {
    // An empty line has no marker of its own; inside added code it is added too.
    marker = row === "\n" ? marker.replace(/[^+]/, " ") : row.charAt(0);
    const text = row.slice(1) || "\n";
    for (const name of ["before", "faulty", "twin"] as const)
      if (MARKERS[name].includes(marker)) versions[name] += text;
    if (MARKERS.faulty.includes(marker)) line++;
    if (!" +-".includes(marker)) versions.labels.push({ path, first: line, last: line });
  }
  return versions;
}
