import { inLocale } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { staleCallers } from "./callers.ts";
import { downgrades } from "./downgrades.ts";
import { staleTwins } from "./twins.ts";
import { undoneFixes } from "./undone.ts";

const MAX_EVIDENCE = 5;

/** Finds what a change broke elsewhere, by comparing it with the rest of the repository and with its history. */
export async function runChange(change: Change): Promise<Candidate[]> {
  const found = await Promise.all([undoneFixes(change), staleTwins(change), staleCallers(change), downgrades(change)]);
  const locale = change.project.settings.language;
  return found.flat().map(({ message, suggestion, evidence, ...breakage }) => ({
    ...breakage,
    pass: "change",
    message: inLocale(message, locale),
    suggestion: inLocale(suggestion, locale),
    evidence: evidence.slice(0, MAX_EVIDENCE),
  }));
}
