import type { Command } from "../command.ts";

export const COMMANDS: Command[] = [];
