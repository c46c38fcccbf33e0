import type { Locale } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import type { RuleSummary } from "../rules/describe.ts";

/** A family of rules that are written as code, because they look beyond the changed lines. */
export interface CheckFamily {
  /** Every rule that it can report, each at the highest severity that it gives. */
  rules(locale: Locale): RuleSummary[];
  run(change: Change): Promise<Omit<Candidate, "pass">[]>;
}
