import type { EmbeddingModel } from "@ocrl/model";
import type { Feedback } from "../findings/feedback.ts";
import type { Unit } from "../unit.ts";
import type { Codebase } from "./codebase.ts";
import { likenessByMeaning, relatedByMeaning } from "./meaning.ts";
import { type Related, relatedByName } from "./related.ts";

/** What the rest of the repository, and the team's past, have to say about a unit; the most telling first. */
export interface Background {
  related: Related[];
  pastFixes: { code: string; fix: string }[];
}

const MAX_PAST_FIXES = 2;
const MIN_LIKENESS = 0.6;

/** Goes by names, and with an embedding model by meaning too. */
export async function backgroundOf(
  unit: Unit,
  codebase: Codebase,
  feedback: Feedback,
  embedding: EmbeddingModel | undefined,
): Promise<Background> {
  const fixes = feedback.acceptedFixes();
  const codes = fixes.map(({ code }) => code);
  const likeness = embedding ? await likenessByMeaning(unit, codes, embedding) : likenessByName(unit, codes);
  return {
    related: [
      ...(await relatedByName(unit, codebase)),
      ...(embedding ? await relatedByMeaning(unit, codebase, embedding) : []),
    ],
    pastFixes: fixes
      .map(({ code, fix }, index) => ({ code, fix, likeness: likeness[index] ?? 0 }))
      .filter((fix) => fix.likeness >= MIN_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MAX_PAST_FIXES),
  };
}

/** For each piece of code, the share of its names that the unit has too. */
function likenessByName(unit: Unit, codes: string[]): number[] {
  const namesOf = (code: string): string[] => [...new Set(code.match(/[A-Za-z_$][\w$]{2,}/g))];
  const own = new Set(namesOf(unit.file.after.slice(unit)));
  return codes.map(namesOf).map((names) => names.filter((name) => own.has(name)).length / names.length);
}
