export { analyze } from "./analyze.ts";
export { calibrate } from "./calibrate/index.ts";
export { versionsOf } from "./calibrate/listing.ts";
export { loadProfile, profilePath } from "./calibrate/profile.ts";
export { intervalOf, isHit, type Label } from "./calibrate/scorer.ts";
export { type Estimate, estimate } from "./estimate.ts";
export { takeIn } from "./intake.ts";
export { loadKnowledge } from "./knowledge/index.ts";
export { type AnalyzeOptions, PASSES, type PassName } from "./options.ts";
export {
  describeOutcome,
  explainRule,
  loadRules,
  type RuleSet,
  summariseRules,
  testExamples,
} from "./passes/rules/index.ts";
export type { Progress } from "./runner/tasks.ts";
