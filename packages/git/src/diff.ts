import { EMPTY_FILE, EMPTY_VARIABLE, type Git, pathspec, records } from "./run.ts";
import type { Revision } from "./snapshot.ts";

export interface DiffRequest {
  /** A commit or tree. */
  from: string;
  to: Revision;
  contextLines: number;
  /** Files, folders or globs relative to the root; none means all. */
  paths: readonly string[];
}

/** Each flag undoes a setting that runs a program or changes what a patch looks like. */
export const PATCH_FLAGS = [
  "--patch",
  "--full-index",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-relative",
  "--src-prefix=a/",
  "--dst-prefix=b/",
  "--diff-algorithm=myers",
  "--indent-heuristic",
  "--inter-hunk-context=0",
  "--find-renames",
  "-l1000",
  `-O${EMPTY_FILE}`,
  "--submodule=short",
  // A moved pointer still shows; looking for edits would run git inside the submodule.
  "--ignore-submodules=dirty",
];

export async function diff(git: Git, { from, to, contextLines, paths }: DiffRequest): Promise<string> {
  const sides = to.kind === "commit" ? [from, to.commit] : to.kind === "index" ? ["--cached", from] : [from];
  return git.text([
    ...(to.kind === "worktree" ? await withoutFilters(git) : []),
    "diff",
    ...PATCH_FLAGS,
    `--unified=${contextLines}`,
    ...sides,
    "--",
    ...paths.map(pathspec),
  ]);
}

/** Those of the paths that git passes through a clean filter, such as Git LFS or git-crypt, to store them. */
export async function filteredPaths(git: Git, paths: readonly string[]): Promise<Set<string>> {
  const keys = paths.length > 0 ? await filterKeys(git) : [];
  if (keys.length === 0) return new Set();
  const fields = records(await git.text(["check-attr", "-z", "--stdin", "filter"], { input: paths.join("\0") }));
  const isFilter = (name: string | undefined): boolean =>
    keys.includes(`filter.${name}.clean`) || keys.includes(`filter.${name}.process`);
  return new Set(fields.filter((_, index) => index % 3 === 0 && isFilter(fields[index + 2])));
}

/** No flag keeps git from running a clean filter on working files, so each one is emptied by name. */
async function withoutFilters(git: Git): Promise<string[]> {
  return (await filterKeys(git)).map((key) => `--config-env=${key}=${EMPTY_VARIABLE}`);
}

async function filterKeys(git: Git): Promise<string[]> {
  return records(await git.answer(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]));
}
