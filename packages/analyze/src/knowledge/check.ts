import type { FileChange } from "@ocrl/code";
import type { Severity } from "@ocrl/contracts";

/** Something that a team wants looked at, in words. */
export interface Check {
  rule: string;
  text: string;
  /** A question is answered "yes" when something is wrong; a requirement says how things should be. */
  form: "question" | "requirement";
  severity: Severity;
  /** PATH:LINE */
  source: string;
  applies(file: FileChange): boolean;
}
