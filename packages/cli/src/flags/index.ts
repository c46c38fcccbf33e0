import type { Command } from "../command.ts";
import { ANALYZE } from "./analyze.ts";
import { DIFF } from "./diff.ts";
import { INIT } from "./init.ts";
import { MCP } from "./mcp.ts";
import { REPLAY } from "./replay.ts";
import { REPORT } from "./report.ts";
import { REVIEW } from "./review.ts";

export const COMMANDS: Command[] = [INIT, DIFF, ANALYZE, REPORT, REVIEW, REPLAY, MCP];
