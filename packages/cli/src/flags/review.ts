import type { Command, FlagTable } from "../command.ts";
import { REVIEWING_FLAGS } from "./analyze.ts";
import { CONFIG_REF_FLAG } from "./config-ref.ts";
import { DIFF, DIFF_FLAGS } from "./diff.ts";
import { REPORT_FLAGS } from "./report.ts";
import { RULE_FLAGS } from "./rules.ts";

const SERVER_FLAGS = {
  server: {
    type: "string",
    requiresArg: true,
    describe: "Send inspect's requests to this OpenAI-compatible URL, or none (also OCRL_SERVER)",
  },
  "server-jobs": {
    type: "number",
    requiresArg: true,
    describe: "Requests that the server gets at once (4 by default)",
  },
  "server-timeout": { type: "string", requiresArg: true, describe: "How long to wait for one reply (15m by default)" },
} as const satisfies FlagTable;

/** Who reads a change, and by which rules: for the commands that review many. */
export const READER_FLAGS = {
  model: REVIEWING_FLAGS.model,
  passes: REVIEWING_FLAGS.passes,
  threads: REVIEWING_FLAGS.threads,
  "server-model": REVIEWING_FLAGS["server-model"],
  "context-tokens": REVIEWING_FLAGS["context-tokens"],
  ...SERVER_FLAGS,
  ...RULE_FLAGS,
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const REVIEW_FLAGS = {
  ...DIFF_FLAGS,
  ...REVIEWING_FLAGS,
  ...SERVER_FLAGS,
  ...REPORT_FLAGS,
} as const satisfies FlagTable;

export const REVIEW: Command<typeof REVIEW_FLAGS> = {
  name: "review",
  summary: "Run diff, analyze and report in one process",
  usage: DIFF.usage,
  maxOperands: DIFF.maxOperands,
  flags: REVIEW_FLAGS,
  examples: [
    ["ocrl review", "What is staged"],
    ["ocrl review --worktree", "All that is not committed, new files too"],
    ["ocrl review src/pay.py", "What is not committed of one file"],
    ["ocrl review --all --model none", "The whole tree"],
    ["ocrl review main...HEAD --fail-on warning", "This branch; exit 1 on a warning"],
    ["ocrl review --server http://localhost:11434/v1", "Ask the model that Ollama serves"],
    ["ocrl review --model none", "Only the passes that need no model"],
  ],
  load: () => import("../commands/review.ts"),
};
