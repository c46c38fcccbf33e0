import type { Command } from "../command.ts";
import { REPORT } from "./report.ts";

export const COMMANDS: Command[] = [REPORT];
