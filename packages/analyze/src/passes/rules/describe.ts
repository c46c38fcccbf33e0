import type { Settings } from "@ocrl/config";
import { inLocale, OcrlError } from "@ocrl/contracts";
import { regrader } from "../../findings/overrides.ts";
import type { Intake } from "../../intake.ts";
import { SECRET_RULES } from "../../secrets/findings.ts";
import type { RuleSet } from "./load.ts";
import { needsTree, type Rule, unmetVariable } from "./rule.ts";
import { applyRules, type Outcome } from "./run.ts";

/** A rule as people read it. */
export interface RuleSummary {
  id: string;
  /** After the overrides that hold for every path. */
  severity: string;
  /** Their names, "code" for all that have a grammar, or "all" for every text file. */
  languages: string[];
  /** "built-in", or PATH:LINE. */
  origin: string;
  message: string;
  reason: string;
}

export function summariseRules(
  rules: readonly Rule[],
  { language: locale, overrides }: Pick<Settings, "language" | "overrides">,
): RuleSummary[] {
  const secrets = Object.entries(SECRET_RULES).map(([id, { severity, message, reason }]) => ({
    id,
    severity,
    languages: ["all"],
    origin: "built-in",
    message: inLocale(message, locale),
    reason: inLocale(reason, locale),
  }));
  const others = rules.map(({ definition, origin, cases }) => {
    const languages = new Set(cases.flatMap((one): string[] => one.languages ?? [needsTree(one) ? "code" : "all"]));
    const widest = ["all", "code"].find((name) => languages.has(name));
    return {
      id: definition.id,
      severity: definition.severity ?? "warning",
      languages: widest ? [widest] : [...languages].sort(),
      origin: origin ? `${origin.file}:${origin.line}` : "built-in",
      message: inLocale(definition.message ?? cases[0]?.message ?? definition.question ?? "", locale),
      reason: inLocale(definition.reason ?? "", locale),
    };
  });
  const regrade = regrader(overrides.filter(({ paths }) => !paths));
  return [...secrets, ...others].map((summary) => ({
    ...summary,
    severity: regrade({ rule: summary.id, pass: "rules", path: "", severity: summary.severity }),
  }));
}

/** What a rule is and, given a change, what it made of each file and each match. One line each. */
export async function explainRule(
  id: string,
  { rules, vars }: RuleSet,
  settings: Settings,
  intake?: Intake,
): Promise<string[]> {
  const summary = summariseRules(rules, settings).findLast((one) => one.id === id);
  if (!summary) throw new OcrlError(`There is no rule '${id}'.`, "List them with `ocrl analyze --list-rules`.");
  const lines = [
    `${id} (${summary.severity}; ${summary.languages.join(", ")}; ${summary.origin})`,
    summary.message,
    summary.reason,
  ];
  const rule = rules.find(({ definition }) => definition.id === id);
  const unmet = rule && unmetVariable(rule, vars);
  if (unmet) lines.push(`It is off, because ${unmet} is ${vars[unmet]}.`);
  else if (rule && intake) {
    const regrade = regrader(settings.overrides);
    await applyRules(intake.change, [rule], { locale: settings.language, vars }, (outcome) => {
      const isOff = typeof outcome.result !== "string" && regrade(outcome.result) === "off";
      lines.push(describeOutcome(isOff ? { ...outcome, result: "`overrides` switches it off here" } : outcome));
    });
  }
  for (const result of intake?.secrets ?? []) {
    if (result.rule === id) lines.push(describeOutcome({ path: result.path, result }));
  }
  for (const { path, entry } of intake?.allFiles ?? []) {
    if (rule && entry.skipped) lines.push(describeOutcome({ path, result: `the file is skipped as ${entry.skipped}` }));
  }
  return lines.filter((line) => line !== "");
}

export function describeOutcome({ path, line, result }: Outcome): string {
  if (typeof result !== "string") return `${path}:${result.line}: fires: ${result.message}`;
  return `${path}${line ? `:${line}` : ""}: does not fire: ${result}`;
}
