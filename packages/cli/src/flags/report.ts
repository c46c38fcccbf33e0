import { FORMATS } from "@ocrl/report/formats";
import type { Command, FlagTable } from "../command.ts";
import { CONFIG_REF_FLAG } from "./config-ref.ts";

export const REPORT_FLAGS = {
  format: {
    type: "string",
    requiresArg: true,
    choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[],
    describe: "What to write; terminal on a terminal or in a hook, otherwise markdown",
  },
  "fail-on": {
    type: "string",
    requiresArg: true,
    choices: ["error", "warning", "info", "never"],
    default: "error",
    describe: "Exit with 1 on a finding of this severity or worse",
  },
  "allow-incomplete": { type: "boolean", describe: "Decide an incomplete review on what was read" },
  "show-info": { type: "boolean", describe: "Show info findings in full, as --fail-on info does" },
  jq: {
    type: "string",
    requiresArg: true,
    describe: "Query the review, or the lines of .jsonl files as one array, with a jq expression",
  },
  posted: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "A file of the comments already posted; their findings are not posted again",
  },
  triage: { type: "boolean", describe: "Walk the findings: apply the patch, accept, dismiss or switch the rule off" },
  dismiss: { type: "string", array: true, requiresArg: true, describe: "Hide the finding with this id from now on" },
  accept: { type: "string", array: true, requiresArg: true, describe: "Record that the finding with this id is right" },
  reason: { type: "string", requiresArg: true, describe: "Why, for --dismiss or --accept" },
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const REPORT: Command<typeof REPORT_FLAGS> = {
  name: "report",
  summary: "Show a review, or the shards of one, and set the exit code",
  usage: "[FILE…] [flags]",
  maxOperands: Number.POSITIVE_INFINITY,
  flags: REPORT_FLAGS,
  examples: [
    ["ocrl report review.json >> $GITHUB_STEP_SUMMARY", "Write Markdown"],
    ["ocrl report review.json --format patch | git apply", "Apply the fixes"],
    ["ocrl report review.json --dismiss ID --reason 'Test key'", "Never see a finding again"],
    ["ocrl report shard-*.json --format sarif", "Merge shards"],
  ],
  load: () => import("../commands/report.ts"),
};
