import type { FileChange } from "@ocrl/code";
import { globMatcher, type Project } from "@ocrl/config";
import type { ChangeHistory, ChangeSource, DiffDocument } from "@ocrl/contracts";
import type { Repository, Revision } from "@ocrl/git";
import { maskText } from "@ocrl/secrets";
import type { Candidate } from "./candidate.ts";
import type { Change } from "./change.ts";
import { Codebase } from "./context/codebase.ts";
import { Limits } from "./limits.ts";
import { maskSecrets } from "./secrets/index.ts";
import type { MaskedFile } from "./secrets/masked-file.ts";
import { secretsInName } from "./secrets/scanned-file.ts";
import { asNewIfUncovered } from "./uncovered.ts";

export interface MaskedChange {
  change: Change;
  /** Skipped ones too. */
  allFiles: FileChange[];
  secrets: Candidate[];
  /** Masks prose that comes with the change, and may quote it. */
  maskProse(text: string): Promise<string>;
  /** What the masks hide, by which a stored dismissal is matched. No pass reads it. */
  maskedFiles: MaskedFile[];
  /** Likewise for the files of the change's own commits that hold a secret. */
  history: Map<string, MaskedFile[]>;
  unreadCommits: ChangeHistory["unread"];
}

/** The only code that sees the diff document unmasked. */
export async function maskChange(
  document: DiffDocument,
  project: Project,
  local: Repository | undefined,
): Promise<MaskedChange> {
  const { source } = document;
  const { settings } = project;
  const holder = ifItHolds(source, local);
  const entries = document.files.map((entry) => asNewIfUncovered(entry, settings));
  const { commits, unread } = document.history ?? {};
  const { files: maskedFiles, history, candidates, mask } = maskSecrets(entries, commits, settings.language);
  const allFiles = maskedFiles.map(({ file }) => file);
  const files = allFiles.filter(({ entry }) => !entry.skipped);

  const repository = await holder;
  const revision = revisionOf(source);
  const isIgnored = globMatcher(settings.ignore_patterns);
  // A finding or a prompt that drew on a file would give its name away.
  const isHidden = (path: string): boolean => isIgnored(path) || secretsInName(path).length > 0;
  const codebase = new Codebase(files, revision && repository?.snapshot(revision), isHidden);

  const limits = new Limits();
  if (unread && unread.cause !== "clone") {
    for (const { path } of files) limits.reached.set(path, { pass: "rules", limit: unread.cause });
  }
  const maskProse = async (text: string): Promise<string> => mask(maskText(text, "prose.txt"));
  const intent = document.intent && (await maskProse(document.intent));
  return {
    change: { files, source, intent, project, codebase, repository, limits },
    allFiles,
    secrets: candidates,
    maskProse,
    maskedFiles,
    history,
    unreadCommits: unread,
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
