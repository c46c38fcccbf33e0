import type { Command, FlagTable } from "../command.ts";
import { CONFIG_REF_FLAG } from "./config-ref.ts";
import { RULE_FLAGS, RULE_TOOL_FLAGS } from "./rules.ts";

/** Those that `review` takes too. */
export const REVIEWING_FLAGS = {
  model: { type: "string", requiresArg: true, describe: "An installed model, a GGUF file, or none" },
  passes: {
    type: "string",
    requiresArg: true,
    describe: "Run exactly these, joined by commas: rules, change, proofread, inspect",
  },
  budget: { type: "string", requiresArg: true, describe: "Stop the model after this long, such as 30s or 5m" },
  threads: { type: "number", requiresArg: true, describe: "The most CPU threads for the model" },
  "no-cache": { type: "boolean", describe: "Neither read nor write the cache of model calls" },
  ...RULE_FLAGS,
  import: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "Merge another tool's results from a SARIF file",
  },
  "dry-run": { type: "boolean", describe: "List the units, their tokens and the expected time, and review nothing" },
  verbose: { type: "boolean", describe: "Tell each step, prompt and score on standard error" },
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const ANALYZE_FLAGS = {
  ...REVIEWING_FLAGS,
  ...RULE_TOOL_FLAGS,
  calibrate: { type: "boolean", describe: "Measure the model, and write its profile to .ocrl/" },
} as const satisfies FlagTable;

export const ANALYZE: Command<typeof ANALYZE_FLAGS> = {
  name: "analyze",
  summary: "Review a diff document",
  usage: "[FILE] [flags]",
  maxOperands: 1,
  flags: ANALYZE_FLAGS,
  examples: [
    ["ocrl diff | ocrl analyze > review.json", "Review what is staged"],
    ["ocrl analyze diff.json --budget 2m", "Stop the model after two minutes"],
    ["ocrl analyze --calibrate", "Measure the model"],
  ],
  load: () => import("../commands/analyze.ts"),
};
