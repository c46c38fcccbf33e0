import type { Command, FlagTable } from "../command.ts";
import { CONFIG_REF_FLAG } from "./config-ref.ts";

export const DIFF_FLAGS = {
  worktree: { type: "boolean", describe: "Take the files as they are on disk: staged or not, and new ones too" },
  all: { type: "boolean", describe: "Take every line of every file, on disk or at COMMIT" },
  "diff-file": { type: "string", requiresArg: true, describe: "Take a patch from this file, or - for standard input" },
  include: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "Review only files that match a glob; repeat it, or join globs with |",
  },
  exclude: { type: "string", array: true, requiresArg: true, describe: "Skip files that match a glob" },
  "context-lines": { type: "number", requiresArg: true, describe: "Unchanged lines around each change (3 by default)" },
  intent: { type: "string", requiresArg: true, conflicts: "intent-file", describe: "What the change is meant to do" },
  "intent-file": { type: "string", requiresArg: true, describe: "Read the intent from this file" },
  interactive: { type: "boolean", describe: "On a terminal, ask for the intent and why each limit changed" },
  shard: { type: "string", requiresArg: true, describe: "Mark this run as part I of N, written I/N" },
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const DIFF: Command<typeof DIFF_FLAGS> = {
  name: "diff",
  summary: "Describe a change as a JSON document",
  usage: "[COMMIT | A..B | A...B] [PATH...] [flags] [-- PATH...]",
  maxOperands: Number.POSITIVE_INFINITY,
  flags: DIFF_FLAGS,
  examples: [
    ["ocrl diff", "What is staged"],
    ["ocrl diff main...HEAD", "What this branch adds"],
    ["ocrl diff --include='*.py|*.go'", "Only Python and Go files"],
    ["git diff | ocrl diff --diff-file -", "A patch"],
  ],
  load: () => import("../commands/diff.ts"),
};
