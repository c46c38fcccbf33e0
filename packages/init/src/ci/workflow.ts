import { join } from "node:path";
import { OcrlError } from "@ocrl/contracts";
import { CORE_SCHEMA, defineSequenceTag, loadAll, mergeTag } from "js-yaml";
import { appended, readForEditing } from "../files.ts";
import { topMapOf } from "../yaml-layout.ts";
import { GITHUB_WORKFLOW, githubWorkflow } from "./github.ts";
import { GITLAB_PIPELINE, gitlabJobs } from "./gitlab.ts";
import type { Platform, WorkflowOptions } from "./options.ts";

export interface WorkflowPlan {
  /** From the repository's root. */
  file: string;
  /** Absent when the review is already there. What a user has, and may have edited, is never replaced. */
  text?: string;
}

/** Works out the file to write, and writes nothing. */
export async function planWorkflow(platform: Platform, options: WorkflowOptions, root: string): Promise<WorkflowPlan> {
  checkOptions(platform, options);
  const file = platform === "github" ? GITHUB_WORKFLOW : GITLAB_PIPELINE;
  const before = await readForEditing(join(root, file));
  const { addition, isPresent } =
    platform === "github"
      ? { addition: githubWorkflow(options), isPresent: before !== undefined }
      : additionTo(before ?? "", options);
  if (!isPresent) return { file, text: before ? appended(appended(before, ""), `\n${addition}`) : addition };
  if (Object.values(options).some(Boolean) && !before?.replaceAll("\r\n", "\n").includes(addition)) {
    const what = platform === "github" ? "the file" : "its ocrl jobs";
    throw new OcrlError(`${file} already has a review with other settings.`, `Edit it, or delete ${what} and rerun.`);
  }
  return { file };
}

const MAX_SHARDS = 200;

function checkOptions(platform: Platform, { source, shards, sarif, runner }: WorkflowOptions): void {
  if (shards !== undefined && !(Number.isInteger(shards) && shards >= 2 && shards <= MAX_SHARDS)) {
    throw new OcrlError(`--shards takes a whole number from 2 to ${MAX_SHARDS}.`, "Leave it out for one job.");
  }
  if (runner?.some((label) => !/^\w[\w .:/=+-]*$/.test(label))) {
    throw new OcrlError("--runner is not a runner's label.", "Write one, or several with commas: self-hosted,gpu.");
  }
  if (sarif && platform === "gitlab") {
    throw new OcrlError("--sarif is for GitHub.", "Leave it out: the GitLab job writes a Code Quality report.");
  }
  if (source !== undefined && !/^[\w@/](?!.*\$\{\{)\S*$/.test(source)) {
    throw new OcrlError("--source is not something that a CI job can install.", "Give a git URL or a tarball's URL.");
  }
  if (source !== undefined && /^[\w+]+:\/\/[^/]*:(?!\$)[^/]*@/.test(source)) {
    throw new OcrlError("--source holds a password, which would be committed.", "Set OCRL_SOURCE in the CI instead.");
  }
}

function additionTo(pipeline: string, options: WorkflowOptions): { addition: string; isPresent: boolean } {
  const jobs = jobsOf(pipeline);
  const stages = [jobs.stages ?? []]
    .flat(2)
    .map(String)
    .filter((stage) => !/^\.(pre|post)$/.test(stage));
  const stage = stages.includes("test") ? "test" : (stages[0] ?? "test");
  return {
    addition: gitlabJobs(options, stage),
    isPresent: ["ocrl", ".ocrl", "ocrl-shard", "ocrl-baseline"].some((name) => name in jobs),
  };
}

const GITLAB_SCHEMA = CORE_SCHEMA.withTags(
  mergeTag,
  defineSequenceTag("!reference", { create: () => [], addItem() {}, identify: () => false }),
);

function jobsOf(pipeline: string): Record<string, unknown> {
  const refusal = (cause?: unknown) =>
    new OcrlError(`Jobs cannot be appended to ${GITLAB_PIPELINE}.`, "Make it a valid, block-style YAML map.", {
      cause,
    });
  let jobs: unknown;
  try {
    // A header document may come before the jobs. `json` lets a key be repeated, as GitLab does.
    jobs = loadAll(pipeline, { schema: GITLAB_SCHEMA, json: true, maxTotalMergeKeys: -1 }).at(-1);
  } catch (cause) {
    throw refusal(cause);
  }
  const map = topMapOf(pipeline);
  if (jobs && (!map || map.isFlow || map.isClosed)) throw refusal();
  return { ...(jobs ?? {}) };
}
