import { OcrlError, VERSION } from "@ocrl/contracts";
import yargs from "yargs";
import type { Args, Command, FlagTable } from "./command.ts";
import { COMMANDS } from "./flags/index.ts";
import { EXIT, type ExitCode, type Io } from "./io.ts";

/** Parses the command line and runs the command it names. */
export async function dispatch(argv: string[], io: Io): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.ok;
  const parser = yargs(argv)
    .scriptName("ocrl")
    .usage("Reviews code changes with a language model on your own machine.\n\n$0 COMMAND [flags]")
    .example("ocrl init && ocrl diff | ocrl analyze | ocrl report", "")
    .version(VERSION)
    .alias("help", "h")
    .locale("en")
    .wrap(Math.min(io.stdout.columns ?? 100, 100))
    .parserConfiguration({
      "populate--": true,
      "greedy-arrays": false,
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "parse-positional-numbers": false,
    })
    .strictOptions()
    .strictCommands()
    .demandCommand(1, "Name a command")
    .completion("completion", "Print a completion script for bash or zsh")
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new OcrlError(`${message.replace(/\s+/g, " ")}.`, "See --help.") : error;
    });
  for (const command of COMMANDS) {
    parser.command(
      command.name,
      command.summary,
      (builder) =>
        builder
          .usage(`${command.summary}\n\n$0 ${command.name} ${command.usage}`)
          .strictCommands(false)
          .options(command.flags)
          .example(command.examples),
      async (parsed) => {
        const args = argsOf(command, parsed);
        exitCode = await (await command.load()).run(args, io);
      },
    );
  }
  await parser.parseAsync();
  return exitCode;
}

function argsOf(command: Command, parsed: { _: unknown[]; [flag: string]: unknown }): Args<FlagTable> {
  const operands = parsed._.slice(1).map(String);
  if (operands.length > command.maxOperands) {
    throw new OcrlError(`Unexpected argument '${operands[command.maxOperands]}'.`, "See --help.");
  }
  // yargs collects a repeated flag into a list; for a flag that takes one value, the last one stands.
  const flags = Object.entries(command.flags).map(([name, { array }]) => {
    const value = parsed[name];
    return [name, !array && Array.isArray(value) ? value.at(-1) : value];
  });
  return { ...Object.fromEntries(flags), operands, paths: ((parsed["--"] ?? []) as unknown[]).map(String) };
}
