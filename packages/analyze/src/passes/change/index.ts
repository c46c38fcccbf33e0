import type { Locale } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import type { RuleSummary } from "../rules/describe.ts";
import type { CheckFamily } from "./check.ts";
import { COPIES } from "./copies/index.ts";
import { KEYS } from "./keys/index.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import { NAMES } from "./names/index.ts";
import { STALE } from "./rules.ts";
import { SYNTAX } from "./syntax/index.ts";
import { WEAKENED_TESTS } from "./tests/index.ts";

const FAMILIES: readonly CheckFamily[] = [SYNTAX, STALE, NAMES, KEYS, COPIES, MIGRATIONS, WEAKENED_TESTS];
const MAX_EVIDENCE = 5;

export function changeRules(locale: Locale): RuleSummary[] {
  return FAMILIES.flatMap((family) => family.rules(locale));
}

/** Finds what a change broke, by comparing it with the rest of the repository and with its history. */
export async function runChange(change: Change): Promise<Candidate[]> {
  const found = await Promise.all(FAMILIES.map((family) => family.run(change)));
  return found.flat().map(({ evidence, ...candidate }) => ({
    ...candidate,
    pass: "change",
    ...(evidence && { evidence: evidence.slice(0, MAX_EVIDENCE) }),
  }));
}
