import { OcrlError } from "@ocrl/contracts";
import { MissingObjectError, type RangeCommit, type Repository } from "@ocrl/git";
import type { RawHistory } from "../history.ts";
import { unlikeBothParents } from "../merge.ts";
import type { FilePatch } from "../patch/file-patch.ts";
import { parsePatch } from "../patch/parse.ts";
import { DEFAULT_CONTEXT_LINES } from "../patch/regroup.ts";

const MAX_COMMITS = 1000;
/** Keeps a command line within what every system allows. */
const MAX_NAMED_FILES = 100;

/** What each commit of a range wrote; nothing if the range is just one commit. */
export async function commitsOf(
  repository: Repository,
  base: string | undefined,
  head: string,
  paths: readonly string[],
): Promise<RawHistory | undefined> {
  const all = await repository.commitsBetween(base, head);
  if (all.length <= 1) return undefined;
  const recent = all.slice(-MAX_COMMITS);
  const whole: RangeCommit[] = [];
  // At the edge of a shallow clone, a commit would seem to add every file.
  for (const commit of recent) {
    if (commit.parents.length > 0 || (await repository.parents(commit.id)).length === 0) whole.push(commit);
  }
  try {
    const cause = recent.length < all.length ? `${MAX_COMMITS.toLocaleString("en")} commits` : "clone";
    const count = all.length - whole.length;
    return { commits: await filesOfEach(repository, whole, paths), unread: count > 0 ? { count, cause } : undefined };
  } catch (error) {
    if (!(error instanceof OcrlError)) throw error;
    const cause = error instanceof MissingObjectError ? "clone" : "64 MB of patches";
    return { commits: [], unread: { count: all.length, cause } };
  }
}

async function filesOfEach(
  repository: Repository,
  commits: readonly RangeCommit[],
  paths: readonly string[],
): Promise<RawHistory["commits"]> {
  const idsOf = (areMerges: boolean): string[] =>
    commits.filter(({ parents }) => parents.length > 1 === areMerges).map(({ id }) => id);
  const [patches, edited] = await Promise.all([
    repository.patchesOf(idsOf(false), paths),
    idsOf(true).length > 0 ? repository.filesEditedIn(idsOf(true), paths) : undefined,
  ]);
  const found: RawHistory["commits"] = [];
  for (const commit of commits) {
    const names = edited?.get(commit.id) ?? [];
    const files =
      names.length > 0
        ? await filesOfMerge(repository, commit, names.length > MAX_NAMED_FILES ? paths : names)
        : parsePatch(patches.get(commit.id) ?? "", "The history").files;
    found.push({ commit: commit.id, files });
  }
  return found;
}

async function filesOfMerge(
  repository: Repository,
  { id, parents }: RangeCommit,
  paths: readonly string[],
): Promise<FilePatch[]> {
  const request = { to: { kind: "commit", commit: id }, contextLines: DEFAULT_CONTEXT_LINES, paths } as const;
  const patches = await Promise.all(parents.map((from) => repository.diff({ ...request, from })));
  return patches.map((patch) => parsePatch(patch, "The history").files).reduce(unlikeBothParents);
}
