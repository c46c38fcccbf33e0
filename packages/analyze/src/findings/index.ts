import type { ReviewDocument } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import type { MaskedChange } from "../masked-change.ts";
import type { RuleSet } from "../passes/rules/index.ts";
import type { Feedback } from "./feedback.ts";
import { toFindings } from "./pipeline.ts";

export interface FindingsInput {
  masked: MaskedChange;
  feedback: Feedback;
  rules: RuleSet;
  /** Every name that an override may use besides those in `rules`: each pass, and each rule of the other passes. */
  otherRuleIds: readonly string[];
}

/** The part of the review document that comes from the candidates. */
export async function findingsOf(
  candidates: readonly Candidate[],
  { masked, feedback }: FindingsInput,
): Promise<Pick<ReviewDocument, "findings" | "suppressed"> & { notices: string[] }> {
  return { ...toFindings(candidates, masked.allFiles, masked.change.project.settings, feedback), notices: [] };
}
