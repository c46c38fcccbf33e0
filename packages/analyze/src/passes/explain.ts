import type { Settings } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import { regrader } from "../findings/overrides.ts";
import type { MaskedChange } from "../masked-change.ts";
import { runChange } from "./change/index.ts";
import { allRules } from "./registry.ts";
import { applyRules, describeOutcome, type RuleSet, unmetVariable } from "./rules/index.ts";
import type { Outcome } from "./rules/run.ts";

/** What a rule is and, given a change, what it made of each file and each match. One line each. */
export async function explainRule(
  id: string,
  loaded: RuleSet,
  settings: Settings,
  masked?: MaskedChange,
): Promise<string[]> {
  const summary = allRules(loaded, settings).findLast((one) => one.id === id);
  if (!summary) throw new OcrlError(`There is no rule '${id}'.`, "List them with `ocrl analyze --list-rules`.");
  const lines = [
    `${id} (${summary.severity}; ${summary.languages.join(", ")}; ${summary.origin})`,
    summary.message,
    summary.reason,
  ];
  const regrade = regrader(settings.overrides);
  const note = (outcome: Outcome): void => {
    const isOff = typeof outcome.result !== "string" && regrade(outcome.result) === "off";
    lines.push(describeOutcome(isOff ? { ...outcome, result: "`overrides` switches it off here" } : outcome));
  };
  const { rules, vars } = loaded;
  const rule = rules.find(({ definition }) => definition.id === id);
  const unmet = rule && unmetVariable(rule, vars);
  if (unmet) lines.push(`It is off, because ${unmet} is ${vars[unmet]}.`);
  else if (rule && masked)
    await applyRules(masked.change, [rule], { locale: settings.language, vars, explains: true }, note);
  const ofChange = masked && summary.pass === "change" ? await runChange(masked.change) : [];
  for (const result of [...(masked?.secrets ?? []), ...ofChange]) {
    if (result.rule === id) note({ path: result.path, result });
  }
  for (const { path, entry } of masked?.allFiles ?? []) {
    if (rule && entry.skipped) note({ path, result: `the file is skipped as ${entry.skipped}` });
  }
  return lines.filter((line) => line !== "");
}
