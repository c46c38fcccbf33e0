import { OcrlError, VERSION } from "@ocrl/contracts";
import yargs, { type Argv } from "yargs";
import type { Args, Command, FlagTable } from "./command.ts";
import { COMMANDS } from "./flags/index.ts";
import { EXIT, type ExitCode, type Io } from "./io.ts";

/** Parses the command line and runs the command it names. */
export async function dispatch(argv: string[], io: Io): Promise<ExitCode> {
  const command = COMMANDS.find(({ name }) => name === argv[0]);
  if (!command) {
    await overview(argv, io).parseAsync();
    return EXIT.ok;
  }
  // A command gets a parser of its own: before it runs a subcommand, yargs lays out the whole help, which takes 40 ms.
  const parsed = await describe(parserOf(argv.slice(1), io), command).parseAsync();
  if (parsed.help || parsed.version) return EXIT.ok;
  const args = argsOf(command, parsed);
  return (await command.load()).run(args, io);
}

/** Serves help, the version and completion. */
function overview(argv: string[], io: Io): Argv {
  const parser = parserOf(argv, io)
    .usage("Reviews code changes with a language model on your own machine.\n\n$0 COMMAND [flags]")
    .example("ocrl init && ocrl diff | ocrl analyze | ocrl report", "")
    .strictCommands()
    .demandCommand(1, "Name a command")
    .completion("completion", "Print a completion script for bash or zsh");
  const refuse = (): never => {
    throw new OcrlError("The command must come before its flags.", "See --help.");
  };
  for (const command of COMMANDS)
    parser.command(command.name, command.summary, (own) => describe(own, command), refuse);
  return parser;
}

function describe(parser: Argv, { name, summary, usage, flags, examples }: Command): Argv {
  return parser.usage(`${summary}\n\n$0 ${name} ${usage}`).options(flags).example(examples);
}

function parserOf(argv: string[], io: Io): Argv {
  return yargs(argv)
    .scriptName("ocrl")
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
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new OcrlError(`${message.replace(/\s+/g, " ")}.`, "See --help.") : error;
    });
}

function argsOf(command: Command, parsed: { _: unknown[]; [flag: string]: unknown }): Args<FlagTable> {
  const operands = parsed._.map(String);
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
