export { describeOutcome, summariseRules } from "./describe.ts";
export { testExamples } from "./examples.ts";
export { builtInRules, loadRules, type RuleSet } from "./load.ts";
export { unmetVariable } from "./rule.ts";
export { applyRules, runRules } from "./run.ts";
