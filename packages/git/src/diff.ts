import { EMPTY_FILE, EMPTY_VARIABLE, type Git, pathspec, records } from "./run.ts";
import type { Revision } from "./snapshot.ts";

export interface DiffRequest {
  /** A commit or tree. */
  from: string;
  to: Revision;
  contextLines: number;
  /** Files, folders or globs relative to the root; none means all. */
  paths: readonly string[];
  /** Shows files that git takes for binary as text. */
  asText?: boolean;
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

export async function diff(git: Git, { from, to, contextLines, paths, asText }: DiffRequest): Promise<string> {
  const sides = to.kind === "commit" ? [from, to.commit] : to.kind === "index" ? ["--cached", from] : [from];
  return git.text([
    ...(to.kind === "worktree" ? await withoutFilters(git) : []),
    "diff",
    ...PATCH_FLAGS,
    `--unified=${contextLines}`,
    ...(asText ? ["--text"] : []),
    ...sides,
    "--",
    ...paths.map(pathspec),
  ]);
}

/** No flag keeps git from running a clean filter on working files, so each one is emptied by name. */
async function withoutFilters(git: Git): Promise<string[]> {
  const keys = await git.answer(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  return records(keys).map((key) => `--config-env=${key}=${EMPTY_VARIABLE}`);
}
