import { EMPTY_FILE, pathspec } from "./run.ts";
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

export function diffArguments({ from, to, contextLines, paths }: DiffRequest): string[] {
  const sides = to.kind === "commit" ? [from, to.commit] : to.kind === "index" ? ["--cached", from] : [from];
  return ["diff", ...PATCH_FLAGS, `--unified=${contextLines}`, ...sides, "--", ...paths.map(pathspec)];
}
