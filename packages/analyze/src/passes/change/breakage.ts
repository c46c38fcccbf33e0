import type { Source } from "@ocrl/code";
import type { Evidence, Phrase } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";

/** A candidate whose words are not yet in one language. */
export interface Breakage extends Pick<Candidate, "rule" | "path" | "line" | "severity" | "confidence"> {
  message: Phrase;
  suggestion: Phrase;
  evidence: Evidence[];
}

const MAX_QUOTED_LENGTH = 200;

export function evidenceAt(source: Source, line: number): Evidence {
  return { path: source.path, line, text: (source.lines[line - 1] ?? "").trim().slice(0, MAX_QUOTED_LENGTH) };
}

/** Names the first of the places, and counts the rest. */
export function placesOf([first, ...rest]: readonly Evidence[]): { en: string; zh: string } {
  const place = `\`${first?.path}:${first?.line}\``;
  if (rest.length === 0) return { en: place, zh: place };
  return { en: `${place} and ${rest.length} more`, zh: `${place} 等 ${rest.length + 1} 处` };
}
