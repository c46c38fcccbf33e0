import type { FileChange } from "@ocrl/code";
import { decodeText } from "@ocrl/contracts";
import type { Snapshot } from "@ocrl/git";
import { maskText } from "@ocrl/secrets";
import { Workspace } from "@ocrl/workspace";

/** The workspace of a review, which masks the secrets of every file that it reads. */
export class Codebase extends Workspace {
  constructor(files: readonly FileChange[], snapshot: Snapshot | undefined, isIgnored: (path: string) => boolean) {
    super(files, snapshot, { isIgnored, toText: (bytes, path) => maskText(decodeText(bytes), path) });
  }
}
