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

export interface Grade extends Pick<Candidate, "severity"> {
  languages: "code" | "all";
}

/** The words of a family's rules, in each locale. */
export type RuleWords<Id extends string> = Record<
  Locale,
  { rules: Record<Id, Pick<RuleSummary, "message" | "reason">> }
>;

/** A family's `rules`, in the order of their words. */
export function ruleList<Id extends string>(messages: RuleWords<Id>, gradeOf: (id: Id) => Grade): CheckFamily["rules"] {
  return (locale) =>
    (Object.keys(messages[locale].rules) as Id[]).map((id) => {
      const { severity, languages } = gradeOf(id);
      return { id, severity, languages: [languages], origin: "built-in", ...messages[locale].rules[id] };
    });
}
