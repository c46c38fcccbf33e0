import type { FlagTable } from "../command.ts";

export const CONFIG_REF_FLAG = {
  "config-ref": {
    type: "string",
    requiresArg: true,
    describe: "Read settings and rules from this revision (also OCRL_CONFIG_REF)",
  },
} as const satisfies FlagTable;
