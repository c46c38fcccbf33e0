import type { Command, FlagTable } from "../command.ts";
import { READER_FLAGS } from "./review.ts";

export const REPLAY_FLAGS = {
  ...READER_FLAGS,
  from: { type: "string", requiresArg: true, default: "HEAD", describe: "Count back from this commit" },
  budget: { type: "string", requiresArg: true, describe: "Stop the model after this long in each commit" },
  format: {
    type: "string",
    requiresArg: true,
    choices: ["table", "json"],
    default: "table",
    describe: "What to write",
  },
} as const satisfies FlagTable;

export const REPLAY: Command<typeof REPLAY_FLAGS> = {
  name: "replay",
  summary: "Review past commits, and count how often each rule would have fired",
  usage: "[N] [flags]",
  maxOperands: 1,
  flags: REPLAY_FLAGS,
  examples: [
    ["ocrl replay", "The last 50 commits, with no model"],
    ["ocrl replay 200 --rules draft.yaml", "Try a new rule on 200"],
    ["ocrl replay 20 --server http://localhost:11434/v1", "Ask a model too"],
  ],
  load: () => import("../commands/replay.ts"),
};
