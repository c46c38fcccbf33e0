import type { InferredOptionTypes, Options } from "yargs";
import type { ExitCode, Io } from "./io.ts";

export type FlagTable = Record<string, Options>;

/** Parsed flags by their dashed names, the words that are no flags, and the words after `--`. */
export type Args<Flags extends FlagTable> = InferredOptionTypes<Flags> & { operands: string[]; paths: string[] };

/** Describes a command for parsing, help, completion and the manual. Its code loads only when it runs. */
export interface Command<Flags extends FlagTable = FlagTable> {
  name: string;
  summary: string;
  /** What follows the name in the usage line. */
  usage: string;
  maxOperands: number;
  flags: Flags;
  examples: [command: string, purpose: string][];
  load(): Promise<{ run(args: Args<Flags>, io: Io): Promise<ExitCode> }>;
}
