import { isTestPath, type Source } from "@ocrl/code";
import type { Evidence, Locale, Phrase } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Reference } from "./symbols/scope.ts";

/** A candidate whose words are not yet in one language. */
export interface Breakage extends Pick<Candidate, "rule" | "path" | "line" | "severity" | "confidence"> {
  message: Phrase;
  suggestion: Phrase;
  evidence: Evidence[];
}

export type Places = Record<Locale, string>;

const MAX_QUOTED_LENGTH = 200;

export function evidenceAt(source: Source, line: number): Evidence {
  return { path: source.path, line, text: (source.lines[line - 1] ?? "").trim().slice(0, MAX_QUOTED_LENGTH) };
}

/** One piece of evidence for each line that refers to something, and a grade by how sure those references are. */
export function groundsOf(references: readonly Reference[]): Pick<Breakage, "severity" | "confidence" | "evidence"> {
  const all = references.map(({ outline, line }) => evidenceAt(outline.source, line));
  const evidence = [...new Map(all.map((place) => [`${place.path}:${place.line}`, place])).values()];
  const isCertain = references.some((reference) => reference.isCertain);
  // A stale test breaks nothing that ships, and is often mended in a commit of its own.
  const breaksProduct = references.some(({ isCertain, outline }) => isCertain && !isTestPath(outline.source.path));
  return { severity: breaksProduct ? "error" : "warning", confidence: isCertain ? 0.9 : 0.7, evidence };
}

/** Names the first of the places, and counts the rest. */
export function placesOf([first, ...rest]: readonly Evidence[]): Places {
  const place = `\`${first?.path}:${first?.line}\``;
  if (rest.length === 0) return { en: place, zh: place };
  return { en: `${place} and ${rest.length} more`, zh: `${place} 等 ${rest.length + 1} 处` };
}
