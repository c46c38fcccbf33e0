import type { Project } from "@ocrl/config";
import { type DiffDocument, OcrlError, type Shard, withLineFeeds } from "@ocrl/contracts";
import { changeInPatch, describeChange, type RawChange, recordedIntent, selectChange, trustedCommit } from "@ocrl/diff";
import type { Repository } from "@ocrl/git";
import { isCi } from "./environment.ts";
import { checkEmptyChange, fromRoot, sortOperands } from "./paths.ts";
import { type OpenProject, type ProjectOptions, projectIn } from "./project.ts";

/** With nothing set, it asks for what a hook or CI job is about, or else for what is staged. */
export interface ChangeRequest {
  /** A commit or a range. */
  revision?: string;
  /** Counted from the current folder. */
  paths?: readonly string[];
  /** Words of a command line: a revision, paths, or both. Paths alone mean their uncommitted change. */
  operands?: readonly string[];
  worktree?: boolean;
  /** Every file as if it were new, on disk or at `revision`. */
  whole?: boolean;
  patch?: { text: string; name: string };
  include?: readonly string[];
  exclude?: readonly string[];
  contextLines?: number;
  intent?: string;
  shard?: Shard;
  /** Its settings stand, in place of those that the change would choose. */
  project?: Project;
}

export interface Change extends OpenProject {
  document: DiffDocument;
}

export async function readChange(
  request: ChangeRequest,
  repository: Repository | undefined,
  options: ProjectOptions,
): Promise<Change> {
  const { env } = options;
  const { include = [], exclude = [], contextLines, shard } = request;
  const change = await rawChange(request, repository, options);
  const trusted = async (found: Repository) => (isCi(env) ? trustedCommit(found, change, env) : undefined);
  const project = request.project ?? (await projectIn(repository, options, trusted));
  const { files, history } = await describeChange(change, { include, exclude }, project, repository);
  const intent = withLineFeeds(request.intent ?? (await recordedIntent(project.root, change.messages))).trim();
  const source = { ...change.source, config_ref: project.commit, context_lines: contextLines };
  return {
    project,
    repository,
    document: { schema: "ocrl.diff/v1", source, intent: intent || undefined, shard, files, history },
  };
}

async function rawChange(
  request: ChangeRequest,
  repository: Repository | undefined,
  { cwd, env }: ProjectOptions,
): Promise<RawChange> {
  const { operands = [], patch, whole = false, contextLines } = request;
  const sorted = repository && (await sortOperands(operands, repository, cwd));
  const revision = request.revision ?? sorted?.revision;
  const typed = [...(sorted?.paths ?? []), ...(request.paths ?? [])];
  const paths = typed.map((path) => fromRoot(path, repository?.root ?? cwd, cwd));
  const worktree = Boolean(request.worktree) || (operands.length > 0 && revision === undefined);

  let change: RawChange;
  if (patch) change = changeInPatch(patch, paths, repository);
  else if (repository) {
    change = await selectChange(repository, { revision, worktree, whole, paths, contextLines, env, isCi: isCi(env) });
  } else {
    throw new OcrlError(
      "This is not a git repository, or git is not installed.",
      "Run ocrl inside a repository, or pass a patch with --diff-file.",
    );
  }
  if (change.files.length === 0) {
    await checkEmptyChange(typed, change.source.kind === "worktree" ? repository : undefined, cwd);
  }
  return change;
}
