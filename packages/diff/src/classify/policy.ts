import { globMatcher, type Project, type Settings } from "@ocrl/config";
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
  /** Why a file's lines are left out of the document altogether, as the user asked. */
  leftOut(file: FilePatch): string | undefined;
  /** Whether it is ignored only because the change itself edits the settings. */
  isNewlyIgnored(file: FilePatch): boolean;
  /** Why it has no lines to read. */
  notText(file: FilePatch): string | undefined;
  /** Why it is only scanned for secrets, as far as its name tells. */
  byName(file: FilePatch): string | undefined;
  /** Likewise, as far as its text tells. */
  byText(file: FilePatch): string | undefined;
  /** Whether it comes from a path that was not reviewed. */
  isUncovered(file: FilePatch): boolean;
}

/** `former` is the settings before the change, if it edits them. */
export async function loadPolicy(
  project: Project,
  filters: Filters,
  files: readonly FilePatch[],
  former: Settings | undefined,
): Promise<Policy> {
  const paths = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const marksOf = await loadMarks(project, paths);
  const isIgnored = globMatcher(project.settings.ignore_patterns);
  const wasIgnored = former && !project.commit ? globMatcher(former.ignore_patterns) : isIgnored;
  const originOf = ({ movedFrom, oldPath }: FilePatch): string => movedFrom ?? oldPath;
  const isIncluded = filters.include.length > 0 ? globMatcher(filters.include) : () => true;
  const isExcluded = globMatcher(filters.exclude);
  const isClaimed = (path: string): boolean => Object.values(marksOf(path)).includes(false);
  const reasonOf = (path: string): string | undefined => {
    const { generated, vendored } = marksOf(path);
    if (generated || vendored) return generated ? "generated" : "vendored";
    return isClaimed(path) ? undefined : reasonByName(path);
  };
  const leftOut = (file: FilePatch): string | undefined => {
    if (!isIncluded(file.path) || isExcluded(file.path)) return "excluded";
    return isIgnored(file.path) && isIgnored(originOf(file)) ? "ignored" : undefined;
  };
  return {
    leftOut,
    isNewlyIgnored: (file) => leftOut(file) === "ignored" && !(wasIgnored(file.path) && wasIgnored(originOf(file))),
    isUncovered: ({ path, oldPath }) =>
      path !== oldPath && ((isIgnored(oldPath) && !isIgnored(path)) || Boolean(reasonOf(oldPath) && !reasonOf(path))),
    notText(file) {
      const mode = file.status === "deleted" ? file.oldMode : file.newMode;
      if (mode === SUBMODULE_MODE) return "submodule";
      if (mode === SYMLINK_MODE) return "symlink";
      return file.withheld ?? (isBinary(file.path, opening(file, "new") ?? "") ? "binary" : undefined);
    },
    byName: (file) => reasonOf(originOf(file)) && reasonOf(file.path),
    byText(file) {
      const { content } = file;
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
