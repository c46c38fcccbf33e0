export { analyze } from "./analyze.ts";
export { calibrate } from "./calibrate/index.ts";
export { versionsOf } from "./calibrate/listing.ts";
export { intervalOf, isHit, type Label } from "./calibrate/scorer.ts";
export { type Estimate, estimate } from "./estimate.ts";
export { loadKnowledge } from "./knowledge/index.ts";
export { maskChange } from "./masked-change.ts";
export { loadProfile, profilePath } from "./models/profile.ts";
export type { AnalyzeOptions, Progress } from "./options.ts";
export { explainRule } from "./passes/explain.ts";
export { allRules, PASSES } from "./passes/registry.ts";
export {
  describeOutcome,
  loadRules,
  type RuleSet,
  testExamples,
} from "./passes/rules/index.ts";
