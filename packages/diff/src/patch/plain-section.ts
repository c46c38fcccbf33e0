import type { Cursor } from "./cursor.ts";
import { type FilePatch, SUBMODULE_MODE } from "./file-patch.ts";
import { readHunks } from "./hunk.ts";
import { markedName, sharedPath, withoutTop } from "./paths.ts";

/** `diff -N` dates a missing file to the epoch, and Subversion says so in words. */
const MISSING = /^\/dev\/null(\t|$)|\t(1970-01-01|1969-12-31|\(nonexistent\))/;

/** Reads one file of `diff -u`, from its `---` line. */
export function readPlainSection(cursor: Cursor): FilePatch {
  const [oldSide, newSide] = [cursor.take(), cursor.take()].map((line = "") => line.slice(4)) as [string, string];
  const hunks = readHunks(cursor);
  if (hunks.length === 0) throw cursor.fault("the patch is cut short before a file's lines");
  const isAdded = MISSING.test(oldSide) && hunks.every((hunk) => hunk.old_lines === 0);
  const isDeleted = MISSING.test(newSide) && hunks.every((hunk) => hunk.new_lines === 0);
  const [oldName, newName] = [markedName(oldSide), markedName(newSide)];
  const path = newName === "/dev/null" ? oldName.replace(/^a\//, "") : sharedPath(oldName, newName);
  return { status: isAdded ? "added" : isDeleted ? "deleted" : "modified", oldPath: path, path, hunks };
}

/** The file that a one-line remark of `diff -r`, or of `git diff --submodule=log`, names without showing it. */
export function remarkedFile(line: string): FilePatch | undefined {
  const named = (path: string, facts: Partial<FilePatch>): FilePatch => ({
    status: "modified",
    oldPath: path,
    path,
    hunks: [],
    ...facts,
  });
  const [, oldName, newName] = (line.endsWith(" differ") && /^Binary files (.+?) and (.+) differ$/s.exec(line)) || [];
  if (oldName && newName) return named(sharedPath(oldName, newName), { withheld: "binary" });
  const [, folder, name] = /^Only in (.+?)\/?: (.+)$/s.exec(line) ?? [];
  if (folder && name) return named(withoutTop(`${folder}/${name}`), { withheld: "absent" });
  const [, submodule] = /^Submodule (.+) [0-9a-f]{7,64}\.{2,3}[0-9a-f]{7,64}/.exec(line) ?? [];
  return submodule ? named(submodule, { newMode: SUBMODULE_MODE }) : undefined;
}
