import { globMatcher } from "@ocrl/config";
import type { RuleOverride } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";

type Gradable = Pick<Candidate, "rule" | "pass" | "path" | "severity">;

/** Returns a function that gives a candidate's severity under the team's `overrides`. */
export function regrader(overrides: readonly RuleOverride[]): (candidate: Gradable) => RuleOverride["severity"] {
  const find = overrideFinder(overrides);
  return (candidate) => (find(candidate) ?? candidate).severity;
}

/** Returns a function that gives the override which stands for a candidate: the last that matches. */
export function overrideFinder(overrides: readonly RuleOverride[]): (candidate: Gradable) => RuleOverride | undefined {
  const matchers = overrides.map((override) => ({
    override,
    hasRule: globMatcher([override.rule]),
    hasPath: override.paths ? globMatcher(override.paths) : () => true,
  }));
  return ({ rule, pass, path }) =>
    matchers.findLast(({ hasRule, hasPath }) => (hasRule(rule) || hasRule(pass)) && hasPath(path))?.override;
}
