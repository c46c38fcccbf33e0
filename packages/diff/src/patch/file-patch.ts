import type { FileStatus, Hunk } from "@ocrl/contracts";

/** What a patch says of one file. */
export interface FilePatch {
  status: FileStatus;
  /** The same as `path`, unless the file was renamed or copied. */
  oldPath: string;
  path: string;
  /** For an added file, the deleted one that it seems to be made from. */
  movedFrom?: string;
  oldMode?: string;
  newMode?: string;
  /** Blob ids, perhaps abbreviated; absent for a side that does not exist. */
  oldId?: string;
  newId?: string;
  /** Why the patch does not show the lines: it took the file for binary, only names it, or would need a filter. */
  withheld?: "binary" | "absent" | "filtered";
  hunks: Hunk[];
  /** The whole new side, once it is known. */
  content?: string;
  /** The hunks are those of the decoded text, and not git's. */
  isConverted?: boolean;
  /** The old side is text, though the new one is not. */
  wasText?: boolean;
  /** In a history, the commit that it belongs to. */
  commit?: string;
}

export const SYMLINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";
