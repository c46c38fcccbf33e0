import { type Hunk, hunkLines } from "@ocrl/contracts";
import type { FilePatch } from "./patch/file-patch.ts";
import { hunksOf } from "./patch/regroup.ts";

/**
 * What a merge itself writes, given how its result differs from the first parent and from another. The rest came
 * unchanged from that other parent, and was reviewed there.
 */
export function unlikeBothParents(files: readonly FilePatch[], fromOther: readonly FilePatch[]): FilePatch[] {
  const others = new Map(fromOther.map((file) => [file.path, file]));
  return files.flatMap((file) => {
    const other = others.get(file.path);
    if (!other) return [];
    if (file.withheld || other.withheld || file.hunks.length === 0 || file.status === "deleted") return file;
    const hunks = sharedEdits(file.hunks, other.hunks);
    if (hunks.length === 0) return [];
    return {
      ...file,
      hunks,
      status: file.status === "added" ? other.status : file.status,
      oldPath: file.status === "added" ? other.oldPath : file.oldPath,
    };
  });
}

/** A line that only the first parent lacks becomes context, and one that only it has is left out. */
function sharedEdits(hunks: readonly Hunk[], otherHunks: readonly Hunk[]): Hunk[] {
  const others = otherHunks.flatMap(hunkLines);
  const added = new Set(others.flatMap(({ kind, newLine }) => (kind === "added" ? newLine : [])));
  const removed = new Set(others.flatMap(({ kind, text }) => (kind === "removed" ? text : [])));
  let growth = 0;
  return hunks.map(hunkLines).flatMap((own) => {
    const lines = own.flatMap((line) => {
      if (line.kind === "removed") return removed.has(line.text) ? line : [];
      return added.has(line.newLine) ? line : { ...line, kind: "context" as const };
    });
    const newLine = own[0]?.newLine ?? 1;
    const oldLine = newLine - growth;
    for (const { kind } of lines) growth += Number(kind === "added") - Number(kind === "removed");
    return hunksOf({ oldLine, newLine, lines });
  });
}
