import type { HiddenItem, SuppressedFinding } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { FindingMessages } from "../../locales/findings.ts";
import type { MaskedChange } from "../../masked-change.ts";
import type { RuleSet } from "../../passes/rules/index.ts";
import type { Feedback } from "../feedback.ts";
import type { Grade } from "../grading.ts";

/** How the review went, under the settings that were in force. */
export interface LooseningInput {
  masked: MaskedChange;
  /** Before any override. */
  candidates: readonly Candidate[];
  gradeOf(candidate: Candidate): Grade;
  rules: RuleSet;
  feedback: Feedback;
  suppressed: readonly SuppressedFinding[];
  say: FindingMessages;
}

export function hiddenItemOf({ path, line, rule }: Candidate): HiddenItem {
  return { path, line, rule };
}
