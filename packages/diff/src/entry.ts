import type { DiffFile } from "@ocrl/contracts";
import type { FilePatch } from "./patch/file-patch.ts";

/** A file as the diff document lists it. */
export function entryOf(file: FilePatch, skipped: string | undefined, withText: boolean): DiffFile {
  return {
    path: file.path,
    old_path: file.oldPath === file.path ? undefined : file.oldPath,
    moved_from: file.movedFrom,
    status: file.status,
    skipped,
    converted: (withText && file.isConverted) || undefined,
    hunks: withText ? file.hunks : [],
    content: withText ? file.content : undefined,
  };
}
