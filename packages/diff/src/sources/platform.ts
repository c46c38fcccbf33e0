import { readFile } from "node:fs/promises";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { type Comparison, committed } from "./comparison.ts";

/** The revisions that a CI job was started for. */
export interface JobRange {
  base: string;
  head: string;
  /** Whether `base` is already the point where the two parted. */
  isForkPoint?: boolean;
  /** A pull or merge request, as against a push. */
  isRequest: boolean;
  /** Whether HEAD is the platform's trial merge of the request. */
  isTrialMerge?: boolean;
}

interface GitHubEvent {
  pull_request?: { base?: { sha?: string }; head?: { sha?: string } };
  merge_group?: { base_sha?: string; head_sha?: string };
  before?: string;
  after?: string;
}

export async function jobRange(env: NodeJS.ProcessEnv): Promise<JobRange | undefined> {
  return (await onGitHub(env)) ?? onGitLab(env);
}

export async function comparisonOf(repository: Repository, range: JobRange): Promise<Comparison> {
  try {
    return await committed(repository, `${range.base}${range.isForkPoint ? ".." : "..."}${range.head}`);
  } catch (error) {
    // A checkout of depth 2 has no merge base, but its trial merge differs from the first parent by just the request.
    const parents = await repository.parents(await repository.resolve("HEAD"));
    const isOfRequest = parents.length === 2 && (range.isTrialMerge || parents[1] === range.head);
    if (!(error instanceof OcrlError && isOfRequest)) throw error;
    return committed(repository, `${parents[0]}..HEAD`);
  }
}

async function onGitHub(env: NodeJS.ProcessEnv): Promise<JobRange | undefined> {
  const event = await readEvent(env.GITHUB_EVENT_PATH);
  const branch = env.GITHUB_BASE_REF && `origin/${env.GITHUB_BASE_REF}`;
  const base = event.pull_request?.base?.sha ?? event.merge_group?.base_sha ?? branch;
  if (!base) return pushed(event.before, event.after);
  const head = event.pull_request?.head?.sha ?? event.merge_group?.head_sha;
  const isTrialMerge = !head && /^refs\/pull\/\d+\/merge$/.test(env.GITHUB_REF ?? "");
  return { base, head: head ?? "HEAD", isRequest: true, isTrialMerge };
}

function onGitLab(env: NodeJS.ProcessEnv): JobRange | undefined {
  const head = env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA || "HEAD";
  const { CI_MERGE_REQUEST_DIFF_BASE_SHA: base, CI_MERGE_REQUEST_TARGET_BRANCH_NAME: branch } = env;
  if (base) return { base, head, isForkPoint: true, isRequest: true };
  return branch ? { base: `origin/${branch}`, head, isRequest: true } : pushed(env.CI_COMMIT_BEFORE_SHA, head);
}

/** The first push of a branch comes from an id of zeros, and has no range. */
function pushed(before: string | undefined, after = "HEAD"): JobRange | undefined {
  return before && /[^0]/.test(before) ? { base: before, head: after, isRequest: false } : undefined;
}

async function readEvent(file: string | undefined): Promise<GitHubEvent> {
  const text = file && (await readFile(file, "utf8").catch(ifMissing));
  try {
    return (text && JSON.parse(text)) || {};
  } catch {
    throw new OcrlError(`${file} is not JSON.`, "Check GITHUB_EVENT_PATH, or name the range as BASE...HEAD.");
  }
}
