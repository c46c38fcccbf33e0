import { globMatcher } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import type { RawChange } from "../document.ts";
import type { FilePatch } from "../patch/file-patch.ts";
import { parsePatch } from "../patch/parse.ts";

/** The change that a patch holds under `paths`, or all of it when there are none. */
export function changeInPatch(
  { text, name }: { text: string; name: string },
  paths: readonly string[],
  repository: Repository | undefined,
): RawChange {
  const { files, messages, commits } = parsePatch(text, name);
  if (files.length === 0 && commits.every((commit) => commit.files.length === 0)) {
    const problem = text.trim() === "" ? "is empty" : "is not a patch, or changes no file";
    throw new OcrlError(`${name} ${problem}.`, "Pass the output of `git diff`, `git format-patch` or `diff -u`.");
  }
  const isWanted = globMatcher(paths.map((path) => `/${path}`));
  const wanted = (all: FilePatch[]): FilePatch[] => (paths.length > 0 ? all.filter(({ path }) => isWanted(path)) : all);
  const series = commits.map((commit) => ({ ...commit, files: wanted(commit.files) }));
  return {
    source: { kind: "patch" },
    files: wanted(files),
    messages,
    history: series.length > 1 ? { commits: series } : undefined,
    snapshot: repository?.snapshot({ kind: "index" }),
  };
}
