import { isTest, type Source } from "@ocrl/code";
import type { Evidence } from "@ocrl/contracts";
import type { Reference } from "@ocrl/workspace";
import type { Candidate } from "../../candidate.ts";

/** A candidate of this pass, with the other places that it rests on. */
export interface ChangeCandidate extends Omit<Candidate, "pass"> {
  evidence: Evidence[];
}

const MAX_QUOTED_LENGTH = 200;

export function evidenceAt(source: Source, line: number): Evidence {
  return { path: source.path, line, text: (source.lines[line - 1] ?? "").trim().slice(0, MAX_QUOTED_LENGTH) };
}

/** One piece of evidence for each line that refers to something, and a grade by how sure those references are. */
export function groundsOf(references: readonly Reference[]): Pick<ChangeCandidate, "severity" | "evidence"> {
  const all = references.map(({ source, line }) => evidenceAt(source, line));
  const evidence = [...new Map(all.map((place) => [`${place.path}:${place.line}`, place])).values()];
  // A stale test breaks nothing that ships, and is often mended in a commit of its own.
  const breaksProduct = references.some(({ isCertain, source }) => isCertain && !isTest(source));
  return { severity: breaksProduct ? "error" : "warning", evidence };
}
