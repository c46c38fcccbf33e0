import type { FileStatus, Hunk } from "@ocrl/contracts";

/** What a patch says of one file. */
export interface FilePatch {
  status: FileStatus;
  /** The same as `path`, unless the file was renamed or copied. */
  oldPath: string;
  path: string;
  oldMode?: string;
  newMode?: string;
  /** Blob ids, perhaps abbreviated; absent for a side that does not exist. */
  oldId?: string;
  newId?: string;
  /** Why the patch does not show the lines: it took the file for binary, or only names it. */
  withheld?: "binary" | "absent";
  hunks: Hunk[];
}

export const SYMLINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";
