import { loadKnowledge } from "@ocrl/analyze";
import { CONFIG_FILE, loadProject, type Project } from "@ocrl/config";
import { messageOf, OcrlError, printable, VERSION } from "@ocrl/contracts";
import { openRepository } from "@ocrl/git";
import { type Check, checkHooks, projectChecks } from "@ocrl/init";
import type { Args } from "../command.ts";
import type { INIT_FLAGS } from "../flags/init.ts";
import { initContext } from "../init-context.ts";
import { EXIT, type ExitCode, type Io, writeOutput } from "../io.ts";
import { chosenConfigRef } from "../project.ts";

/** Prints a line for each check, and goes on past a failure so that one run shows every fault. */
export async function diagnose(args: Args<typeof INIT_FLAGS>, io: Io): Promise<ExitCode> {
  const problems: string[] = [];
  for await (const { name, run } of checks(args, io)) {
    const line = await run().then(
      (found) => `ok    ${name.padEnd(10)} ${found}`,
      (error) => {
        const problem = error instanceof OcrlError ? `${error.message} ${error.hint}` : messageOf(error);
        problems.push(problem);
        return `FAIL  ${name.padEnd(10)} ${problem}`;
      },
    );
    await writeOutput(`${printable(line)}\n`, io);
  }
  if (problems.length > 0) throw new OcrlError("The set-up does not work.", problems.join(" "));
  return EXIT.ok;
}

async function* checks(args: Args<typeof INIT_FLAGS>, io: Io): AsyncIterable<Check> {
  yield { name: "ocrl", run: async () => `${VERSION} on Node ${process.versions.node}` };
  const repository = await openRepository(io.cwd, io.env);
  yield { name: "git", run: async () => repository?.root ?? "no repository here, so only --diff-file works" };
  if (repository) yield { name: "hooks", run: () => checkHooks(repository) };

  const loading = loadProject({ cwd: io.cwd, repository, ref: chosenConfigRef(args, io) });
  const project = await loading.catch(() => undefined);
  yield {
    name: "settings",
    run: async () => ((await (await loading).read(CONFIG_FILE)) === undefined ? "the defaults" : CONFIG_FILE),
  };
  if (!project) return;
  yield { name: "knowledge", run: () => checkKnowledge(project) };
  yield* projectChecks(project, initContext(project.root, io));
}

async function checkKnowledge(project: Project): Promise<string> {
  const { checks, notices } = await loadKnowledge(project);
  if (notices.length === 0) return `checks: ${checks.length}`;
  throw new OcrlError(notices.join(" "), `Sources are listed in ${CONFIG_FILE}.`);
}
