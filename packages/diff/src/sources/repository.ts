import type { Repository, Revision } from "@ocrl/git";
import type { RawChange } from "../document.ts";
import type { FilePatch } from "../patch/file-patch.ts";
import { parsePatch } from "../patch/parse.ts";
import { DEFAULT_CONTEXT_LINES } from "../patch/regroup.ts";
import { commitsOf } from "./commits.ts";
import type { Comparison } from "./comparison.ts";

export interface Extent {
  /** Relative to the root; none means all. */
  paths: readonly string[];
  contextLines?: number;
}

const MAX_MESSAGES = 20;

export async function changeIn(
  repository: Repository,
  { source, target, otherParents = [] }: Comparison,
  { paths, contextLines = DEFAULT_CONTEXT_LINES }: Extent,
): Promise<RawChange> {
  const { kind, base, head } = source;
  const to: Revision = head ? { kind: "commit", commit: head } : { kind: kind === "staged" ? "index" : "worktree" };
  const compare = async (from: string): Promise<FilePatch[]> =>
    parsePatch(await repository.diff({ from, to, contextLines, paths }), "The change").files;

  const [files, fromOtherParents, messages, history] = await Promise.all([
    compare(base ?? repository.emptyTree).then((found) => withFilters(repository, found, to)),
    Promise.all(otherParents.map(compare)),
    head && !source.whole ? repository.messages(base, head, kind === "commit" ? 1 : MAX_MESSAGES) : [],
    kind === "range" && head ? commitsOf(repository, base, head, paths) : undefined,
  ]);
  return { source, target, files, messages, snapshot: repository.snapshot(to), fromOtherParents, history };
}

/**
 * What git stores of a file under a clean filter is not what the disk holds, and ocrl runs no filter. So such a file on
 * disk cannot be compared, and its stored form may be no text.
 */
async function withFilters(repository: Repository, files: FilePatch[], to: Revision): Promise<FilePatch[]> {
  const doubted = files.filter(({ withheld, newId }) => newId && (withheld || to.kind === "worktree"));
  const filtered = await repository.filtered(doubted.map(({ path }) => path));
  if (filtered.size === 0) return files;
  const staged = await repository.snapshot({ kind: "index" }).blobIds();
  return files.map((file) =>
    filtered.has(file.path) && (file.withheld || file.newId !== staged.get(file.path))
      ? { ...file, withheld: "filtered", hunks: [] }
      : file,
  );
}
