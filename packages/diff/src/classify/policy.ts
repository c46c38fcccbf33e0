import { globMatcher, type Project } from "@ocrl/config";
import { hunkLines } from "@ocrl/contracts";
import { revertHunks } from "../patch/apply.ts";
import { type FilePatch, SUBMODULE_MODE, SYMLINK_MODE } from "../patch/file-patch.ts";
import { loadMarks } from "./attributes.ts";
import { isBinary } from "./binary.ts";
import { reasonByName } from "./names.ts";
import { reasonByText } from "./text.ts";

export interface Filters {
  include: readonly string[];
  exclude: readonly string[];
}

/**
 * Decides what is skipped. A name or a text counts against a file only if it did so before the change too, so that a
 * change cannot hide an existing file by renaming it or giving it a header.
 */
export interface Policy {
  /** Why a file's lines are left out of the document altogether. */
  unlisted(file: FilePatch): string | undefined;
  /** Why a file is only scanned for secrets, as far as its name tells. */
  byName(file: FilePatch): string | undefined;
  /** Likewise, as far as its text tells. */
  byText(file: FilePatch, content: string | undefined): string | undefined;
}

export async function loadPolicy(project: Project, filters: Filters, files: readonly FilePatch[]): Promise<Policy> {
  const paths = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const marksOf = await loadMarks(project, paths);
  const isIgnored = globMatcher(project.settings.ignore_patterns);
  const isIncluded = filters.include.length > 0 ? globMatcher(filters.include) : () => true;
  const isExcluded = globMatcher(filters.exclude);
  const isClaimed = (path: string): boolean => Object.values(marksOf(path)).includes(false);
  const reasonOf = (path: string): string | undefined => {
    const { generated, vendored } = marksOf(path);
    if (generated || vendored) return generated ? "generated" : "vendored";
    return isClaimed(path) ? undefined : reasonByName(path);
  };
  return {
    unlisted(file) {
      if (!isIncluded(file.path) || isExcluded(file.path)) return "excluded";
      if (isIgnored(file.path)) return "ignored";
      const mode = file.status === "deleted" ? file.oldMode : file.newMode;
      if (mode === SUBMODULE_MODE) return "submodule";
      if (mode === SYMLINK_MODE) return "symlink";
      return file.withheld ?? (isBinary(file.path, opening(file, "new") ?? "") ? "binary" : undefined);
    },
    byName: ({ path, oldPath }) => reasonOf(oldPath) && reasonOf(path),
    byText(file, content) {
      if (isClaimed(file.path)) return undefined;
      if (file.status === "deleted") return reasonByText(file.path, opening(file, "old") ?? "");
      const reason = reasonByText(file.path, content ?? opening(file, "new") ?? "");
      if (!reason || file.status === "added") return reason;
      const before = content === undefined ? opening(file, "old") : revertHunks(content, file.hunks);
      return reasonByText(file.oldPath, before ?? "") && reason;
    },
  };
}

/** How one side starts, if the first hunk shows that. */
function opening({ hunks: [hunk] }: FilePatch, side: "old" | "new"): string | undefined {
  if (!hunk || hunk[`${side}_start`] > 1) return undefined;
  const lines = hunkLines(hunk).filter(({ kind }) => kind !== (side === "old" ? "added" : "removed"));
  return lines.map(({ text }) => text).join("");
}
