import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import type { RawChange } from "../document.ts";
import { committed, uncommitted, wholeTree } from "./comparison.ts";
import { comparisonOf, jobRange } from "./platform.ts";
import { changeIn, type Extent } from "./repository.ts";

export interface Selection extends Extent {
  /** A commit or a range, as typed. */
  revision?: string;
  worktree: boolean;
  whole: boolean;
  env: NodeJS.ProcessEnv;
  isCi: boolean;
}

/** The change that was asked for; by default, the one that the hook or the CI job is about, or else what is staged. */
export async function selectChange(repository: Repository, selection: Selection): Promise<RawChange> {
  const { revision, worktree, whole, env, isCi } = selection;
  if ((worktree || whole) && revision?.includes("..")) {
    throw new OcrlError(`--${whole ? "all" : "worktree"} cannot go with a range.`, "Name one commit, or none.");
  }
  if (whole) return changeIn(repository, await wholeTree(repository, revision), selection);
  if (worktree) return changeIn(repository, await uncommitted(repository, "worktree", revision), selection);
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = env;
  const named = revision ?? (from && to ? `${from}...${to}` : undefined);
  if (named !== undefined) return changeIn(repository, await committed(repository, named), selection);

  const staged = await changeIn(repository, await uncommitted(repository, "staged"), selection);
  if (staged.files.length > 0 || !isCi) return staged;
  const range = await jobRange(env);
  if (!range) {
    throw new OcrlError(
      "Nothing is staged, and this CI job names no pull request, merge request or pushed range.",
      "Name the change, as in `ocrl diff origin/main...HEAD`.",
    );
  }
  return changeIn(repository, await comparisonOf(repository, range), selection);
}

/** The commit whose settings a CI job obeys; none means the disk. */
export async function trustedCommit(
  repository: Repository,
  change: RawChange,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const range = await jobRange(env);
  if (!range?.isRequest) return change.target;
  // The parent of a commit within a request is as much the author's as the commit is.
  return (await repository.find(range.base)) ?? change.target ?? (await comparisonOf(repository, range)).target;
}
