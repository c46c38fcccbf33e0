import { PATCH_FLAGS } from "./diff.ts";
import { type Git, pathspec, records } from "./run.ts";

export interface RangeCommit {
  id: string;
  /** Those that this clone has. */
  parents: string[];
}

/** The commits that `head` has and `base` lacks, oldest first. */
export async function commitsBetween(git: Git, base: string | undefined, head: string): Promise<RangeCommit[]> {
  const flags = ["--parents", "--topo-order", "--reverse"];
  const output = await git.text(["rev-list", ...flags, head, ...(base ? [`^${base}`] : []), "--"]);
  return (output.match(/.+/g) ?? []).map((line) => {
    const [id = "", ...parents] = line.split(" ");
    return { id, parents };
  });
}

/** The patch of each commit that is no merge and changes one of the paths. */
export async function patchesOf(
  git: Git,
  ids: readonly string[],
  paths: readonly string[],
): Promise<Map<string, string>> {
  const flags = ["--stdin", "--root", ...PATCH_FLAGS, "--unified=3"];
  const output = await git.text(["diff-tree", ...flags, "--", ...paths.map(pathspec)], { input: asLines(ids) });
  // Every line of a patch starts with a marker or a header's word, so an id alone on a line starts a commit.
  const parts = output.split(/(?<=^|\n)([0-9a-f]{40,64})\n/);
  return new Map(parts.flatMap((id, index) => (index % 2 === 1 ? [[id, parts[index + 1] ?? ""]] : [])));
}

/** For each merge, the files that differ from all its parents. */
export async function filesEditedIn(
  git: Git,
  merges: readonly string[],
  paths: readonly string[],
): Promise<Map<string, string[]>> {
  const flags = ["--stdin", "-c", "-r", "-z", "--name-only", "--no-renames"];
  const output = await git.text(["diff-tree", ...flags, "--", ...paths.map(pathspec)], { input: asLines(merges) });
  const edited = new Map(merges.map((id): [string, string[]] => [id, []]));
  let files: string[] | undefined;
  for (const record of records(output)) {
    if (edited.has(record)) files = edited.get(record);
    else files?.push(record);
  }
  return edited;
}

function asLines(ids: readonly string[]): string {
  return ids.map((id) => `${id}\n`).join("");
}
