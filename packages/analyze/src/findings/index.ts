import type { ReviewDocument } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import { FINDING_MESSAGES } from "../locales/findings.ts";
import type { MaskedChange } from "../masked-change.ts";
import type { RuleSet } from "../passes/rules/index.ts";
import { caveatsOf } from "./caveats.ts";
import { confidenceFor } from "./confidence.ts";
import { configNotices } from "./config-notices.ts";
import type { Feedback } from "./feedback.ts";
import { graderOf, graver } from "./grading.ts";
import { ConfigChange } from "./loosened/config-change.ts";
import { looseningsOf } from "./loosened/index.ts";
import { type Outcome, toFindings } from "./pipeline.ts";

export interface FindingsInput {
  masked: MaskedChange;
  feedback: Feedback;
  rules: RuleSet;
  /** Every name that an override may use besides those in `rules`: each pass, and each rule of the other passes. */
  otherRuleIds: readonly string[];
}

/** The part of the review document that comes from the candidates, with what kept others from being found. */
export async function findingsOf(
  candidates: readonly Candidate[],
  { masked, feedback, rules, otherRuleIds }: FindingsInput,
): Promise<Outcome & Pick<ReviewDocument, "loosened" | "caveats">> {
  const { change, allFiles } = masked;
  const { project } = change;
  const say = FINDING_MESSAGES[project.settings.language];
  const config = new ConfigChange(project, change.source.whole ? [] : allFiles);

  const gradeNow = graderOf(project.settings, allFiles);
  const gradeBefore = graderOf(config.before.settings, allFiles);
  // Settings from a commit are not the change's own, but those on disk may be.
  const distrustsSettings = project.isCi && !project.commit;
  const gradeOf = (candidate: Candidate) =>
    distrustsSettings && candidate.fingerprint
      ? graver(gradeNow(candidate), gradeBefore(candidate))
      : gradeNow(candidate);
  const graded = candidates.flatMap((candidate) => {
    const severity = gradeOf(candidate);
    return severity === "off" ? [] : { ...candidate, ...confidenceFor(candidate), severity };
  });

  const outcome = await toFindings(graded, masked, feedback);
  const { suppressed } = outcome;
  const loosened = await looseningsOf(config, { masked, candidates, gradeOf, rules, feedback, suppressed, say });
  const caveats = caveatsOf(masked, say);
  return {
    ...outcome,
    notices: [...outcome.notices, ...(await configNotices(project, rules, otherRuleIds, candidates, say))],
    ...(loosened.length > 0 && { loosened }),
    ...(caveats.length > 0 && { caveats }),
  };
}
