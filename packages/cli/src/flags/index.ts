import type { Command } from "../command.ts";
import { DIFF } from "./diff.ts";
import { INIT } from "./init.ts";
import { REPORT } from "./report.ts";

export const COMMANDS: Command[] = [INIT, DIFF, REPORT];
