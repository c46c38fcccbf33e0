export { describeOutcome, explainRule, summariseRules } from "./describe.ts";
export { testExamples } from "./examples.ts";
export { builtInRules, loadRules, type RuleSet } from "./load.ts";
export { runRules } from "./run.ts";
