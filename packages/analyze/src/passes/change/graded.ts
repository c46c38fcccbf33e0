import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { type CheckFamily, type Grade, type RuleWords, ruleList } from "./check.ts";

/** A candidate that takes its rule's severity, unless it brings its own. */
export type Found = Omit<Candidate, "pass" | "severity"> & Partial<Pick<Candidate, "severity">>;

/** A family of checks in which each rule has one grade. */
export function gradedFamily<Id extends string>(
  grades: Record<Id, Grade>,
  messages: RuleWords<Id>,
  find: (change: Change) => Promise<Found[]>,
): CheckFamily {
  return {
    rules: ruleList(messages, (id) => grades[id]),
    run: async (change) =>
      (await find(change)).map((found) => ({ severity: grades[found.rule as Id].severity, ...found })),
  };
}
