import type { FileChange } from "@ocrl/code";
import type { Project } from "@ocrl/config";
import type { ChangeSource } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import type { Codebase } from "./context/codebase.ts";
import type { Limits } from "./limits.ts";

/** What every pass is given. Secrets are already masked. */
export interface Change {
  /** The changed files that policy does not skip. */
  files: readonly FileChange[];
  source: ChangeSource;
  intent: string | undefined;
  project: Project;
  /** The new side of the whole repository; only the changed files when there is no repository. */
  codebase: Codebase;
  /** For history. Absent unless this machine has the revisions that the diff names. */
  repository: Repository | undefined;
  limits: Limits;
}
