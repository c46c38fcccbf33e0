import type { Locale } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import type { RuleSummary } from "../rules/describe.ts";
import type { CheckFamily } from "./check.ts";

/** A candidate that takes its rule's severity, unless it brings its own. */
export type Found = Omit<Candidate, "pass" | "severity"> & Partial<Pick<Candidate, "severity">>;

interface Grade extends Pick<Candidate, "severity"> {
  languages: "code" | "all";
}

/** A family of checks in which each rule has one grade. */
export function gradedFamily<Id extends string>(
  grades: Record<Id, Grade>,
  messages: Record<Locale, { rules: Record<Id, Pick<RuleSummary, "message" | "reason">> }>,
  find: (change: Change) => Promise<Found[]>,
): CheckFamily {
  return {
    rules: (locale) =>
      (Object.keys(grades) as Id[]).map((id) => ({
        id,
        severity: grades[id].severity,
        languages: [grades[id].languages],
        origin: "built-in",
        ...messages[locale].rules[id],
      })),
    run: async (change) =>
      (await find(change)).map((found) => ({ severity: grades[found.rule as Id].severity, ...found })),
  };
}
