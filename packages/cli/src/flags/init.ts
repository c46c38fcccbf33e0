import type { Command, FlagTable } from "../command.ts";
import { CONFIG_REF_FLAG } from "./config-ref.ts";

export const INIT_FLAGS = {
  model: {
    type: "string",
    requiresArg: true,
    describe: "A catalogue name, a GGUF file or URL, a safetensors folder, hf:…, ollama:… or none",
  },
  personal: { type: "boolean", describe: "With --model: use it yourself in every project, and change no pin" },
  hook: { type: "string", requiresArg: true, choices: ["pre-commit", "pre-push"], describe: "Review in this git hook" },
  remove: { type: "boolean", describe: "With --hook or --personal: undo it" },
  ci: { type: "string", requiresArg: true, choices: ["github", "gitlab"], describe: "Write a workflow for this CI" },
  source: { type: "string", requiresArg: true, describe: "With --ci: the git URL or tarball URL to install ocrl from" },
  shards: { type: "number", requiresArg: true, describe: "With --ci: share each review among this many jobs" },
  runner: { type: "string", requiresArg: true, describe: "With --ci: the runner's label, or several with commas" },
  comments: { type: "boolean", describe: "With --ci: post review comments" },
  sarif: { type: "boolean", describe: "With --ci github: upload to code scanning" },
  check: { type: "boolean", describe: "Diagnose the set-up, and install nothing" },
  ...CONFIG_REF_FLAG,
} as const satisfies FlagTable;

export const INIT: Command<typeof INIT_FLAGS> = {
  name: "init",
  summary: "Get a model, write .ocrl.yaml, and set up hooks and CI",
  usage: "[flags]",
  maxOperands: 0,
  flags: INIT_FLAGS,
  examples: [
    ["ocrl init", "Get the pinned model, or choose and pin one"],
    ["ocrl init --model ./coder.gguf", "Use a file, with no network"],
    ["ocrl init --model qwen3.5-9b --personal", "Review with a stronger model than the team's"],
    ["ocrl init --hook pre-commit", "Review every commit"],
    ["ocrl init --ci github --comments", "Review every pull request"],
  ],
  load: () => import("../commands/init.ts"),
};
