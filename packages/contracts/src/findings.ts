import type { Edit, Finding, Severity } from "./generated/types.ts";
import { splitLines } from "./text.ts";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];

export function isSecretRule(rule: string): boolean {
  return ["secret", "private-key", "hardcoded-credential"].includes(rule);
}

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

/** The order of `findings` in a review: by severity, then confidence, then place. */
export function byRank(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    b.confidence - a.confidence ||
    byCodeUnit(a.path, b.path) ||
    a.line - b.line ||
    byCodeUnit(a.id, b.id)
  );
}

export function lastLineOf({ line, expected }: Pick<Edit, "line" | "expected">): number {
  return line + splitLines(expected).length - 1;
}

function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
