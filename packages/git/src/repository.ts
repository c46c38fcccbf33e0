import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { readBlobs } from "./blobs.ts";
import { type DiffRequest, diff, filteredPaths } from "./diff.ts";
import { type History, historyOf } from "./history.ts";
import { commitsBetween, filesEditedIn, patchesOf, type RangeCommit } from "./range.ts";
import { failureOf, Git, gitEnvironment, pathspec, records } from "./run.ts";
import { type Revision, type Snapshot, snapshotOf } from "./snapshot.ts";

/** Gives `undefined` outside a repository, and where git is not installed. */
export async function openRepository(cwd: string, env: NodeJS.ProcessEnv): Promise<Repository | undefined> {
  const gitEnv = gitEnvironment(cwd, env);
  const flags = ["--show-object-format", "--show-cdup", "--absolute-git-dir"];
  const outcome = await new Git(cwd, gitEnv).attempt(["rev-parse", ...flags]);
  if (outcome.exitCode === undefined || outcome.stderr.includes("not a git repository")) return undefined;
  if (outcome.exitCode !== 0) throw failureOf(outcome);
  const [hash = "", ...lines] = outcome.stdout.toString().slice(0, -1).split("\n");
  // A bare repository has no line for the way up.
  const up = lines.length > 1 ? (lines.shift() as string) : "";
  return new Repository(new Git(resolve(cwd, up), gitEnv), hash, lines.join("\n"));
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
    private readonly gitDirectory: string,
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

  blobs(ids: readonly string[], maxBytes?: number): Promise<Map<string, Uint8Array>> {
    return readBlobs(this.git, ids, maxBytes);
  }

  /** The files that any snapshot was to read or search so far, and that this partial clone lacks. */
  missingFiles(): string[] {
    return [...new Set([...this.snapshots.values()].flatMap(({ missing }) => [...missing]))];
  }

  filtered(paths: readonly string[]): Promise<Set<string>> {
    return filteredPaths(this.git, paths);
  }

  /** False if all tracked files are on the disk; it starts no process. */
  mayBeSparse(): boolean {
    return existsSync(join(this.gitDirectory, "info/sparse-checkout"));
  }

  /** The commits that an unfinished merge brings in. */
  async mergeHeads(): Promise<string[]> {
    const text = await readFile(join(this.gitDirectory, "MERGE_HEAD"), "latin1").catch(ifMissing);
    return text?.match(/^[0-9a-f]{40,64}$/gm) ?? [];
  }

  commitsBetween(base: string | undefined, head: string): Promise<RangeCommit[]> {
    return commitsBetween(this.git, base, head);
  }

  patchesOf(commits: readonly string[], paths: readonly string[]): Promise<Map<string, string>> {
    return patchesOf(this.git, commits, paths);
  }

  filesEditedIn(merges: readonly string[], paths: readonly string[]): Promise<Map<string, string[]>> {
    return filesEditedIn(this.git, merges, paths);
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
