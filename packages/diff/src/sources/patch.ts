import { globMatcher } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import type { RawChange } from "../document.ts";
import { parsePatch } from "../patch/parse.ts";

/** The change that a patch holds under `paths`, or all of it when there are none. */
export function changeInPatch(
  { text, name }: { text: string; name: string },
  paths: readonly string[],
  repository: Repository | undefined,
): RawChange {
  const { files, messages } = parsePatch(text, name);
  if (files.length === 0) {
    const problem = text.trim() === "" ? "is empty" : "is not a patch, or changes no file";
    throw new OcrlError(`${name} ${problem}.`, "Pass the output of `git diff`, `git format-patch` or `diff -u`.");
  }
  const isWanted = globMatcher(paths.map((path) => `/${path}`));
  return {
    source: { kind: "patch" },
    files: paths.length > 0 ? files.filter(({ path }) => isWanted(path)) : files,
    messages,
    snapshot: repository?.snapshot({ kind: "index" }),
  };
}
