import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { staleCallers } from "./callers.ts";
import { downgrades } from "./downgrades.ts";
import { staleTwins } from "./twins.ts";
import { undoneFixes } from "./undone.ts";

export { changeRules } from "./rules.ts";

const MAX_EVIDENCE = 5;

/** Finds what a change broke elsewhere, by comparing it with the rest of the repository and with its history. */
export async function runChange(change: Change): Promise<Candidate[]> {
  const found = await Promise.all([undoneFixes(change), staleTwins(change), staleCallers(change), downgrades(change)]);
  return found
    .flat()
    .map((candidate) => ({ ...candidate, pass: "change", evidence: candidate.evidence.slice(0, MAX_EVIDENCE) }));
}
