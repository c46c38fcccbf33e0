import type { FlagTable } from "../command.ts";

export const RULE_FLAGS = {
  rules: { type: "string", array: true, requiresArg: true, describe: "Add the rules of a YAML file" },
  var: { type: "string", array: true, requiresArg: true, describe: "Set a variable that rules declare, as NAME=VALUE" },
} as const satisfies FlagTable;

/** Each of these takes the place of a review. */
export const RULE_TOOL_FLAGS = {
  "list-rules": { type: "boolean", describe: "List the rules in force" },
  "test-rules": { type: "boolean", describe: "Run every rule's examples" },
  explain: {
    type: "string",
    requiresArg: true,
    describe: "Describe a rule and, given a diff document, say why it does or does not fire",
  },
} as const satisfies FlagTable;
