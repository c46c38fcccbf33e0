import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { loadProject, type Project, pathInside } from "@ocrl/config";
import { type DiffDocument, OcrlError, withLineFeeds } from "@ocrl/contracts";
import {
  changeInPatch,
  describeChange,
  parseShard,
  type RawChange,
  recordedIntent,
  selectChange,
  trustedCommit,
} from "@ocrl/diff";
import { openRepository, type Repository } from "@ocrl/git";
import type { Args } from "../command.ts";
import { isCi } from "../environment.ts";
import type { DIFF_FLAGS } from "../flags/diff.ts";
import { EXIT, type ExitCode, type Io, maskMessages, readInput, tell, writeDocument } from "../io.ts";
import { chosenConfigRef } from "../project.ts";

type DiffArgs = Args<typeof DIFF_FLAGS>;

const MAX_CONTEXT_LINES = 1_000_000;

export async function run(args: DiffArgs, io: Io): Promise<ExitCode> {
  await writeDocument((await produceDiff(args, io)).document, io);
  return EXIT.ok;
}

export async function produceDiff(
  args: DiffArgs,
  io: Io,
): Promise<{ document: DiffDocument; repository?: Repository; project: Project }> {
  checkFlags(args);
  const shard = args.shard === undefined ? undefined : parseShard(args.shard);
  const repository = await openRepository(io.cwd, io.env);
  const change = await readChange(args, io, repository);
  const ref =
    chosenConfigRef(args, io) ??
    (repository && isCi(io.env) ? await trustedCommit(repository, change, io.env) : undefined);
  const project = await loadProject({ cwd: io.cwd, repository, ref, isCi: isCi(io.env) });
  const filters = { include: globsOf(args.include), exclude: globsOf(args.exclude) };
  const { files, history } = await describeChange(change, filters, project, repository);

  const given = args["intent-file"] === undefined ? args.intent : (await readInput(args["intent-file"], io)).text;
  const known = withLineFeeds(given ?? (await recordedIntent(project.root, change.messages))).trim();
  const intent = args.interactive ? await (await import("../interview.ts")).interview(known, files, io) : known;
  const source = { ...change.source, config_ref: project.commit, context_lines: args["context-lines"] };
  return {
    document: { schema: "ocrl.diff/v1", source, intent: intent || undefined, shard, files, history },
    repository,
    project,
  };
}

function checkFlags({
  operands: [revision],
  worktree,
  "diff-file": patch,
  "context-lines": context = 0,
}: DiffArgs): void {
  if (patch !== undefined && (worktree || revision !== undefined)) {
    throw new OcrlError("--diff-file cannot go with a revision or --worktree.", "Name one change.");
  }
  if (worktree && revision?.includes("..")) {
    throw new OcrlError("--worktree cannot go with a range.", "Name only the commit to compare the files with.");
  }
  if (!Number.isInteger(context) || context < 0 || context > MAX_CONTEXT_LINES) {
    throw new OcrlError(`--context-lines takes a whole number from 0 to ${MAX_CONTEXT_LINES}.`, "Try 3.");
  }
}

async function readChange(args: DiffArgs, io: Io, repository: Repository | undefined): Promise<RawChange> {
  const paths = args.paths.map((path) => fromRoot(path, repository?.root ?? io.cwd, io.cwd));
  const change =
    args["diff-file"] === undefined
      ? await readRepository(args, paths, io, repository)
      : changeInPatch(await readInput(args["diff-file"], io), paths, repository);
  // A mistyped path would otherwise pass for a clean review.
  const unknown = args.paths.find((path) => !/[*?]/.test(path) && !existsSync(resolve(io.cwd, path)));
  if (change.files.length === 0 && unknown !== undefined) {
    throw new OcrlError(`There is no '${unknown}', in the change or on disk.`, "Check the path.");
  }
  return change;
}

async function readRepository(args: DiffArgs, paths: string[], io: Io, repository?: Repository): Promise<RawChange> {
  if (!repository) {
    throw new OcrlError(
      "This is not a git repository, or git is not installed.",
      "Run ocrl inside a repository, or pass a patch with --diff-file.",
    );
  }
  const { operands, worktree = false, "context-lines": contextLines } = args;
  const selection = { revision: operands[0], worktree, paths, contextLines, env: io.env, isCi: isCi(io.env) };
  const change = await selectChange(repository, selection);
  const [first, ...others] = worktree ? await repository.untracked(paths) : [];
  if (first) {
    const names = others.length > 0 ? `${first} and ${others.length} more` : first;
    await maskMessages();
    tell(`Untracked files are left out (${names}). Run \`git add -N FILE\` to have one reviewed.`, io);
  }
  return change;
}

function fromRoot(path: string, root: string, cwd: string): string {
  const inside = pathInside(root, resolve(cwd, path));
  if (inside === undefined) throw new OcrlError(`'${path}' is outside ${root}.`, "Name a path inside it.");
  return inside;
}

function globsOf(values: readonly string[] = []): string[] {
  return values.flatMap((value) => value.split("|").map((glob) => glob.trim())).filter((glob) => glob !== "");
}
