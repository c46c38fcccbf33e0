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
  requests: { type: "boolean", describe: "Write inspect's open requests for a batch engine, and review nothing" },
  replies: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "Take inspect's replies from a batch engine's output",
  },
  "server-model": {
    type: "string",
    requiresArg: true,
    describe: "The model that requests name, where a server or batch engine has several (also OCRL_SERVER_MODEL)",
  },
  "context-tokens": { type: "number", requiresArg: true, describe: "Size inspect's requests for a context this large" },
  "reasoning-tokens": {
    type: "number",
    requiresArg: true,
    describe: "The most tokens that a local model reasons for in one request (4096 by default)",
  },
  calibrate: { type: "boolean", describe: "Measure the model, and write its profile to .ocrl/" },
  ...RULE_FLAGS,
  import: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "Merge another tool's results: SARIF, or lines of PATH:LINE: MESSAGE",
  },
  "dry-run": { type: "boolean", describe: "List the units, their tokens and the expected time, and review nothing" },
  verbose: { type: "boolean", describe: "Tell each step, prompt and score on standard error" },
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const ANALYZE_FLAGS = {
  ...REVIEWING_FLAGS,
  ...RULE_TOOL_FLAGS,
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
    ["ocrl analyze diff.json --requests > in.jsonl", "Write the requests for `vllm run-batch`"],
    ["ocrl analyze diff.json --replies out.jsonl", "Review with its replies"],
    ["ocrl analyze --calibrate", "Measure the model"],
  ],
  load: () => import("../commands/analyze.ts"),
};
