import type { Command } from "../command.ts";
import { DIFF } from "./diff.ts";
import { REPORT } from "./report.ts";

export const COMMANDS: Command[] = [DIFF, REPORT];
