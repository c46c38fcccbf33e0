import { FileChange } from "@ocrl/code";
import { globMatcher, type Project } from "@ocrl/config";
import type { ChangeSource, DiffDocument } from "@ocrl/contracts";
import type { Repository, Revision } from "@ocrl/git";
import type { Candidate } from "./candidate.ts";
import type { Change } from "./change.ts";
import { Codebase } from "./context/codebase.ts";
import { Limits } from "./limits.ts";
import { maskSecrets, maskText } from "./secrets/index.ts";

export interface MaskedChange {
  change: Change;
  /** Skipped ones too. */
  allFiles: FileChange[];
  secrets: Candidate[];
  /** Masks prose that comes with the change, and may quote it. */
  maskProse(text: string): Promise<string>;
}

/** The only code that sees the diff document unmasked. */
export async function maskChange(
  document: DiffDocument,
  project: Project,
  local: Repository | undefined,
): Promise<MaskedChange> {
  const { source } = document;
  const [{ files: entries, candidates, mask }, repository] = await Promise.all([
    maskSecrets(document.files, project.settings.language),
    ifItHolds(source, local),
  ]);
  const allFiles = entries.map((entry) => new FileChange(entry));
  const files = allFiles.filter(({ entry }) => !entry.skipped);
  const revision = revisionOf(source);
  const codebase = new Codebase(
    files,
    revision && repository?.snapshot(revision),
    globMatcher(project.settings.ignore_patterns),
  );
  const maskProse = async (text: string): Promise<string> => mask(await maskText(text, "prose.txt"));
  const intent = document.intent && (await maskProse(document.intent));
  return {
    change: { files, source, intent, project, codebase, repository, limits: new Limits() },
    allFiles,
    secrets: candidates,
    maskProse,
  };
}

/** A document may come from another machine, and the repository here may be another one. */
async function ifItHolds(
  { head, base }: ChangeSource,
  repository: Repository | undefined,
): Promise<Repository | undefined> {
  const commit = head ?? base;
  return !commit || (await repository?.find(commit)) ? repository : undefined;
}

/** Nothing says what a patch was made against, so it is compared with no revision. */
function revisionOf({ kind, head }: ChangeSource): Revision | undefined {
  if (head) return { kind: "commit", commit: head };
  if (kind === "worktree") return { kind: "worktree" };
  return kind === "staged" ? { kind: "index" } : undefined;
}
