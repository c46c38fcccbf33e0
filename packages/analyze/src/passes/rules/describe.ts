import { inLocale, type Locale } from "@ocrl/contracts";
import { SECRET_RULES } from "../../secrets/findings.ts";
import { needsTree, type Rule } from "./rule.ts";
import type { Outcome } from "./run.ts";

/** A rule as people read it. */
export interface RuleSummary {
  id: string;
  severity: string;
  /** Their names, "code" for all that have a grammar, or "all" for every text file. */
  languages: string[];
  /** "built-in", or PATH:LINE. */
  origin: string;
  message: string;
  reason: string;
}

export function summariseRules(rules: readonly Rule[], locale: Locale): RuleSummary[] {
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
  return [...secrets, ...others];
}

export function describeOutcome({ path, line, result }: Outcome): string {
  if (typeof result !== "string") return `${path}:${result.line}: fires: ${result.message}`;
  return `${path}${line ? `:${line}` : ""}: does not fire: ${result}`;
}
