import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { readBlobs } from "./blobs.ts";
import { type DiffRequest, diffArguments } from "./diff.ts";
import { Filters } from "./filters.ts";
import { type History, historyOf } from "./history.ts";
import type { Memo } from "./memo.ts";
import { objectsIn } from "./object-reader.ts";
import { commitsBetween, filesEditedIn, patchesOf, type RangeCommit } from "./range.ts";
import { failureOf, Git, gitEnvironment, outputOf, records } from "./run.ts";
import { withAdditions } from "./scratch-index.ts";
import { type Revision, type Snapshot, snapshotOf } from "./snapshot.ts";

/** Gives `undefined` outside a repository, and where git is not installed. `memo` may serve many in turn. */
export async function openRepository(
  cwd: string,
  env: NodeJS.ProcessEnv,
  memo?: Memo,
): Promise<Repository | undefined> {
  const gitEnv = gitEnvironment(cwd, env);
  const flags = ["--show-object-format", "--is-shallow-repository", "--show-cdup", "--absolute-git-dir"];
  const outcome = await new Git(cwd, gitEnv).attempt(["rev-parse", ...flags, "--verify", "--quiet", "HEAD^{commit}"]);
  if (outcome.exitCode === undefined || outcome.stderr.includes("not a git repository")) return undefined;
  // It is 1 before the first commit.
  if (outcome.exitCode > 1) throw failureOf(outcome);
  const [hash = "", shallow, ...lines] = outcome.stdout.toString().slice(0, -1).split("\n");
  const head = outcome.exitCode === 0 ? lines.pop() : undefined;
  // A bare repository has no line for the way up.
  const up = lines.length > 1 ? (lines.shift() as string) : "";
  const isShallow = shallow === "true";
  // A fetch can give the commits of a shallow clone more history.
  const git = new Git(resolve(cwd, up), gitEnv, isShallow ? undefined : memo);
  return new Repository(git, lines.join("\n"), { hash, head, isShallow });
}

/**
 * Read-only, and for one review: it remembers what it has read. Only `find` and `resolve` take what a user typed; every
 * other commit is an id that they gave.
 */
export class Repository {
  readonly root: string;
  /** What a first commit is compared with. */
  readonly emptyTree: string;
  private readonly emptyBlob: string;
  private readonly isShallow: boolean;
  private readonly filters: Filters;
  private readonly commits = new Map<string, string>();
  private readonly snapshots = new Map<string, Snapshot>();

  constructor(
    private readonly git: Git,
    private readonly gitDirectory: string,
    { hash, head, isShallow }: { hash: string; head: string | undefined; isShallow: boolean },
  ) {
    if (head) this.commits.set("HEAD", head).set(head, head);
    this.isShallow = isShallow;
    this.root = git.cwd;
    this.emptyTree = createHash(hash).update("tree 0\0").digest("hex");
    this.emptyBlob = createHash(hash).update("blob 0\0").digest("hex");
    this.filters = new Filters(git);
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

  /** The working tree includes the files that are neither tracked nor ignored. */
  async diff(request: DiffRequest): Promise<string> {
    const { git, emptyBlob } = this;
    const args = diffArguments(request);
    if (request.to.kind !== "worktree") return git.text(args);
    const [settings, names] = await Promise.all([this.filters.disabled(), this.snapshot(request.to).untracked()]);
    if (names.length === 0) return git.text([...settings, ...args]);
    const index = resolve(this.root, git.env.GIT_INDEX_FILE || join(this.gitDirectory, "index"));
    return withAdditions(git, { index, names, emptyBlob }, settings, args);
  }

  blobs(ids: readonly string[], maxBytes?: number): Promise<Map<string, Uint8Array>> {
    return readBlobs(this.git, ids, maxBytes);
  }

  /** The files that any snapshot was to read or search so far, and that this partial clone lacks. */
  missingFiles(): string[] {
    return [...new Set([...this.snapshots.values()].flatMap(({ missing }) => [...missing]))];
  }

  filtered(paths: readonly string[]): Promise<Set<string>> {
    return this.filters.among(paths);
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

  /** The last commits up to `head` that are no merges, newest first. */
  async lastCommits(head: string, count: number): Promise<string[]> {
    return (await this.git.text(["rev-list", "--no-merges", `--max-count=${count}`, head, "--"])).match(/\w+/g) ?? [];
  }

  patchesOf(commits: readonly string[], paths: readonly string[]): Promise<Map<string, string>> {
    return patchesOf(this.git, commits, paths);
  }

  filesEditedIn(merges: readonly string[], paths: readonly string[]): Promise<Map<string, string[]>> {
    return filesEditedIn(this.git, merges, paths);
  }

  /** The id of the commit that a revision names, if the repository has it. */
  async find(revision: string): Promise<string | undefined> {
    if (/^[-^]|[\0\r\n]/.test(revision)) return undefined;
    if (this.commits.has(revision)) return this.commits.get(revision);
    // A search of messages would take the suffix for part of its text.
    const name = revision.startsWith(":/") ? revision : `${revision}^{commit}`;
    const commit = objectsIn((await this.git.objects([name])).stdout)[0]?.id;
    if (commit) this.commits.set(revision, commit).set(commit, commit);
    return commit;
  }

  async resolve(revision: string): Promise<string> {
    const commit = await this.find(revision);
    if (commit) return commit;
    if (this.isShallow) throw shallowError(`the revision '${revision}'`);
    throw new OcrlError(`Unknown revision '${revision}'.`, "List branches with `git branch -a`, or fetch it.");
  }

  /** As the commit records them: a shallow clone may lack the parents themselves. */
  async parents(commit: string): Promise<string[]> {
    const [object] = objectsIn(outputOf(await this.git.objects([commit])));
    const [header = ""] = object?.bytes.toString().split("\n\n", 1) ?? [];
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  async mergeBase(left: string, right: string): Promise<string> {
    const base = await this.git.answer(["merge-base", left, right]);
    if (base) return base.trim();
    const pair = `${left.slice(0, 7)} and ${right.slice(0, 7)}`;
    if (this.isShallow) throw shallowError(`the merge base of ${pair}`);
    throw new OcrlError(`${pair} have no merge base.`, "Compare them directly, as A..B.");
  }

  /** The messages of the last `count` commits that lead from `base` to `head`, oldest first. */
  async messages(base: string | undefined, head: string, count: number): Promise<string[]> {
    const flags = ["-z", "--format=%B", "--reverse", `--max-count=${count}`];
    return records(await this.git.text(["log", ...flags, head, ...(base ? [`^${base}`] : []), "--"]));
  }

  /** Whether the last commit has a file or folder at this path. */
  async isInHead(path: string): Promise<boolean> {
    return (await this.git.attempt(["ls-tree", "--full-tree", "HEAD", "--", `:(literal)${path}`])).stdout.length > 0;
  }

  /** Whether git ignores this untracked file or folder. */
  async ignores(path: string): Promise<boolean> {
    return (await this.git.attempt(["check-ignore", "--quiet", "--", `./${path}`])).exitCode === 0;
  }

  /** The absolute place of a file of the git directory, such as "hooks". It honours worktrees and core.hooksPath. */
  async gitPath(name: string): Promise<string> {
    return resolve(this.root, (await this.git.text(["rev-parse", "--git-path", name])).slice(0, -1));
  }
}

function shallowError(lacking: string): OcrlError {
  return new OcrlError(
    `This shallow clone lacks ${lacking}.`,
    "Run `git fetch --unshallow`; in CI, set `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab).",
  );
}
