import { globMatcher } from "@ocrl/config";
import type { RuleOverride } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";

/** Returns a function that gives a candidate's severity under the team's `overrides`. */
export function regrader(
  overrides: readonly RuleOverride[],
): (candidate: Pick<Candidate, "rule" | "pass" | "path" | "severity">) => RuleOverride["severity"] {
  const matchers = overrides.map(({ rule, paths, severity }) => ({
    severity,
    hasRule: globMatcher([rule]),
    hasPath: paths ? globMatcher(paths) : () => true,
  }));
  return ({ rule, pass, path, severity }) =>
    matchers.findLast(({ hasRule, hasPath }) => (hasRule(rule) || hasRule(pass)) && hasPath(path))?.severity ??
    severity;
}
