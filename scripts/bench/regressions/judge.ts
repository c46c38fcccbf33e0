// A second model says whether each finding is right. It is not told which reviewer made the finding.
import type { BatchModel } from "../../../packages/model/src/index.ts";
import type { Commit } from "./commits.ts";
import { ask, patchOf, type Review } from "./reviewers.ts";

/** In a regression, whether the finding names the labelled defect; in a clean commit, whether it is a real one. */
export async function isRight(
  { path, line, message }: Review["findings"][number],
  commit: Commit,
  cwd: string,
  batch: BatchModel,
): Promise<boolean | undefined> {
  const finding = `A reviewer said of ${path}:${line}: ${message}`;
  const question =
    commit.kind === "regression"
      ? `A commit brought in this defect, in ${commit.path} at line ${commit.lines?.[0]?.[0]}: ${commit.summary}\n${finding}\nDoes the reviewer name this same defect, so that the author would make the same fix? Another problem at the same place does not count.`
      : `${await patchOf(commit, cwd)}\n\nThat is commit ${commit.commit} of ${commit.repo}. ${finding}\nIs that a real defect which this commit brings in, and which its author would want to fix?`;
  const verdict = /"right"\s*:\s*(true|false)[^"]*$/.exec(
    await ask(batch, `${question}\nReply with JSON: {"right":true} or {"right":false}`),
  );
  return verdict ? verdict[1] === "true" : undefined;
}
