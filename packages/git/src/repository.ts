import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { readBlobs } from "./blobs.ts";
import { type DiffRequest, diff } from "./diff.ts";
import { type History, historyOf } from "./history.ts";
import { failureOf, Git, gitEnvironment, pathspec, records } from "./run.ts";
import { type Revision, type Snapshot, snapshotOf } from "./snapshot.ts";

/** Gives `undefined` outside a repository, and where git is not installed. */
export async function openRepository(cwd: string, env: NodeJS.ProcessEnv): Promise<Repository | undefined> {
  const gitEnv = gitEnvironment(cwd, env);
  const outcome = await new Git(cwd, gitEnv).attempt(["rev-parse", "--show-object-format", "--show-cdup"]);
  if (outcome.exitCode === undefined || outcome.stderr.includes("not a git repository")) return undefined;
  if (outcome.exitCode !== 0) throw failureOf(outcome);
  const [hash = "", up = ""] = outcome.stdout.toString().split("\n");
  return new Repository(new Git(resolve(cwd, up), gitEnv), hash);
}

/** Read-only. Only `find` and `resolve` take what a user typed; every other commit is an id that they gave. */
export class Repository {
  readonly root: string;
  /** What a first commit is compared with. */
  readonly emptyTree: string;
  private readonly snapshots = new Map<string, Snapshot>();

  constructor(
    private readonly git: Git,
    hash: string,
  ) {
    this.root = git.cwd;
    this.emptyTree = createHash(hash).update("tree 0\0").digest("hex");
  }

  snapshot(revision: Revision): Snapshot {
    const key = revision.kind === "commit" ? revision.commit : revision.kind;
    const snapshot = this.snapshots.get(key) ?? snapshotOf(this.git, revision);
    this.snapshots.set(key, snapshot);
    return snapshot;
  }

  history(commit: string): History {
    return historyOf(this.git, commit);
  }

  diff(request: DiffRequest): Promise<string> {
    return diff(this.git, request);
  }

  blobs(ids: readonly string[]): Promise<Map<string, Uint8Array>> {
    return readBlobs(this.git, ids);
  }

  /** The id of the commit that a revision names, if the repository has it. */
  async find(revision: string): Promise<string | undefined> {
    if (/^[-^]|\0/.test(revision)) return undefined;
    // A search of messages would take the suffix for part of its text.
    const name = revision.startsWith(":/") ? revision : `${revision}^{commit}`;
    const { exitCode, stdout } = await this.git.attempt(["rev-parse", "--verify", "--quiet", name]);
    return exitCode === 0 ? stdout.toString().trim() : undefined;
  }

  async resolve(revision: string): Promise<string> {
    const commit = await this.find(revision);
    if (commit) return commit;
    if (await this.isShallow()) throw shallowError(`the revision '${revision}'`);
    throw new OcrlError(`Unknown revision '${revision}'.`, "List branches with `git branch -a`, or fetch it.");
  }

  /** As the commit records them: a shallow clone may lack the parents themselves. */
  async parents(commit: string): Promise<string[]> {
    const [header = ""] = (await this.git.text(["cat-file", "commit", commit])).split("\n\n", 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  async mergeBase(left: string, right: string): Promise<string> {
    const base = await this.git.answer(["merge-base", left, right]);
    if (base) return base.trim();
    const pair = `${left.slice(0, 7)} and ${right.slice(0, 7)}`;
    if (await this.isShallow()) throw shallowError(`the merge base of ${pair}`);
    throw new OcrlError(`${pair} have no merge base.`, "Compare them directly, as A..B.");
  }

  /** The messages of the last `count` commits that lead from `base` to `head`, oldest first. */
  async messages(base: string | undefined, head: string, count: number): Promise<string[]> {
    const flags = ["-z", "--format=%B", "--reverse", `--max-count=${count}`];
    return records(await this.git.text(["log", ...flags, head, ...(base ? [`^${base}`] : []), "--"]));
  }

  /** The files under the paths that are neither tracked nor ignored. */
  async untracked(paths: readonly string[]): Promise<string[]> {
    return records(
      await this.git.text(["ls-files", "-z", "--others", "--exclude-standard", "--", ...paths.map(pathspec)]),
    );
  }

  /** The absolute place of a file of the git directory, such as "hooks". It honours worktrees and core.hooksPath. */
  async gitPath(name: string): Promise<string> {
    return resolve(this.root, (await this.git.text(["rev-parse", "--git-path", name])).slice(0, -1));
  }

  async config(key: string): Promise<string | undefined> {
    return records(await this.git.answer(["config", "-z", "--get", key]))[0];
  }

  private async isShallow(): Promise<boolean> {
    return (await this.git.text(["rev-parse", "--is-shallow-repository"])).startsWith("true");
  }
}

function shallowError(lacking: string): OcrlError {
  return new OcrlError(
    `This shallow clone lacks ${lacking}.`,
    "Run `git fetch --unshallow`; in CI, set `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab).",
  );
}
