import type { Command, FlagTable } from "../command.ts";
import { READER_FLAGS } from "./review.ts";

export const MCP_FLAGS = {
  ...READER_FLAGS,
  budget: {
    type: "string",
    requiresArg: true,
    // Many clients give up on a call after a minute.
    default: "50s",
    describe: "Stop the model after this long in each review",
  },
} as const satisfies FlagTable;

export const MCP: Command<typeof MCP_FLAGS> = {
  name: "mcp",
  summary: "Serve reviews to a coding agent, over standard input and output",
  usage: "[FOLDER] [flags]",
  maxOperands: 1,
  flags: MCP_FLAGS,
  examples: [
    ["ocrl mcp", "Serve the project in the current folder"],
    ["ocrl mcp ~/shop --model none", "Serve another one, with no model of ocrl's own"],
  ],
  load: () => import("../commands/mcp.ts"),
};
