import { fileURLToPath } from "node:url";
import { writablePath, writeWhole } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import { openRepository, type Repository } from "@ocrl/git";
import {
  adviseOnModel,
  choosePersonalModel,
  installHook,
  planWorkflow,
  removeHook,
  removePersonalModel,
  setUpModels,
} from "@ocrl/init";
import { measureHardware } from "@ocrl/model";
import { isCi } from "@ocrl/session";
import type { Args } from "../command.ts";
import type { INIT_FLAGS } from "../flags/init.ts";
import { initContext } from "../init-context.ts";
import { EXIT, type ExitCode, type Io, tell } from "../io.ts";
import { openProject } from "../project.ts";

type InitArgs = Args<typeof INIT_FLAGS>;

export async function run(args: InitArgs, io: Io): Promise<ExitCode> {
  checkFlags(args);
  if (args.check) return (await import("./init-check.ts")).diagnose(args, io);
  if (args.personal) {
    const context = initContext(io.cwd, io);
    await (args.model ? choosePersonalModel(args.model, context) : removePersonalModel(context)).finally(context.end);
  } else if (args.hook && args.remove) {
    const path = await removeHook(args.hook, required(await openRepository(io.cwd, io.env)));
    tell(path ? `Removed the review from ${path}.` : `The ${args.hook} hook holds no review.`, io);
  } else await setUp(args, io);
  return EXIT.ok;
}

async function setUp(args: InitArgs, io: Io): Promise<void> {
  const { repository, project } = await openProject(args, io);
  const { hook, ci, source, shards, sarif, comments } = args;
  const runner = args.runner?.split(",").map((label) => label.trim());
  const plan = async () => ci && planWorkflow(ci, { source, shards, sarif, comments, runner }, project.root);
  // What can be refused is refused before a long download, and planned again after it.
  if (hook || ci) required(repository);
  const planned = await plan();
  if (planned?.text) await writablePath(project.root, planned.file);

  const context = initContext(project.root, io);
  const model = await setUpModels(project, args.model, context).finally(context.end);
  if (model) await adviseOnModel(model, await measureHardware(), context);

  if (hook) {
    const command = [process.execPath, fileURLToPath(new URL("ocrl.js", import.meta.url))];
    tell(`The ${hook} hook reviews from now on: ${await installHook(hook, required(repository), command)}`, io);
  }
  const workflow = await plan();
  if (workflow?.text) {
    await writeWhole(await writablePath(project.root, workflow.file), workflow.text);
    const todo = source ? "" : " Set the CI variable OCRL_SOURCE to the git URL or tarball URL of ocrl.";
    tell(`Wrote ${workflow.file}.${todo}`, io);
  } else if (workflow) tell(`${workflow.file} already has the review, and was left as it is.`, io);

  if (model && !project.commit && !isCi(io.env)) await (await import("./init-calibrate.ts")).calibrateIfNew(io);
}

const NEEDS = {
  remove: ["hook", "personal"],
  personal: ["model", "remove"],
  source: ["ci"],
  shards: ["ci"],
  runner: ["ci"],
  comments: ["ci"],
  sarif: ["ci"],
} as const;
const EXCLUDES = {
  check: ["model", "personal", "hook", "ci"],
  remove: ["model", "ci"],
  personal: ["hook", "ci"],
} as const;

function checkFlags(args: InitArgs): void {
  const given = (flag: string) => (args[flag as keyof InitArgs] ?? false) !== false;
  for (const [flag, needed] of Object.entries(NEEDS)) {
    if (given(flag) && !needed.some(given))
      throw new OcrlError(`--${flag} goes with --${needed.join(" or --")}.`, "See --help.");
  }
  for (const [flag, others] of Object.entries(EXCLUDES)) {
    const other = given(flag) && others.find(given);
    if (other) throw new OcrlError(`--${flag} cannot go with --${other}.`, "Run them one after the other.");
  }
  if (args.model === "") throw new OcrlError("--model is empty.", "Name a model, or leave the flag out.");
}

function required(repository: Repository | undefined): Repository {
  if (repository) return repository;
  throw new OcrlError("--hook and --ci need a git repository, and this is none.", "Run `git init` first.");
}
