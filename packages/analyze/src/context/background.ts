import type { Feedback } from "../findings/feedback.ts";
import type { Unit } from "../unit.ts";
import type { Codebase } from "./codebase.ts";
import { type Related, relatedByName } from "./related.ts";

/** What the rest of the repository, and the team's past, have to say about a unit; the most telling first. */
export interface Background {
  related: Related[];
  pastFixes: { code: string; fix: string }[];
}

const MAX_PAST_FIXES = 2;
/** The share of a past fix's names that a unit must have. */
const MIN_SHARED_NAMES = 0.6;

export async function backgroundOf(unit: Unit, codebase: Codebase, feedback: Feedback): Promise<Background> {
  const namesOf = (code: string): Set<string> => new Set(code.match(/[A-Za-z_$][\w$]{2,}/g));
  const own = namesOf(unit.file.after.slice(unit));
  const pastFixes = feedback
    .acceptedFixes()
    .map(({ code, fix }) => {
      const names = [...namesOf(code)];
      return { code, fix, shared: names.filter((name) => own.has(name)).length / names.length };
    })
    .filter(({ shared }) => shared >= MIN_SHARED_NAMES)
    .sort((a, b) => b.shared - a.shared);
  return { related: await relatedByName(unit, codebase), pastFixes: pastFixes.slice(0, MAX_PAST_FIXES) };
}
