import type { Finding } from "../../../packages/contracts/src/index.ts";
import { type ReviewOptions, Session } from "../../../packages/session/src/index.ts";
import type { Commit } from "../regressions/commits.ts";

export type Alarm = Pick<Finding, "rule" | "severity" | "path" | "line" | "message" | "score" | "excerpt" | "evidence">;

export interface Reviewed extends Commit {
  alarms: Alarm[];
  seconds: number;
  /** Why the review failed, or is incomplete. */
  fault?: string | undefined;
}

/** In this process, since starting the bin costs more than most reviews do. */
export async function reviewCommit(commit: Commit, cwd: string, options: ReviewOptions): Promise<Reviewed> {
  const env = { ...process.env, CI: "false", GITHUB_ACTIONS: "false", GITLAB_CI: "false" };
  const session = new Session({ cwd, env, configRef: commit.commit });
  const start = performance.now();
  const ending = (alarms: Alarm[], fault: string | undefined): Reviewed => ({
    ...commit,
    alarms,
    seconds: Math.round(performance.now() - start) / 1000,
    fault,
  });
  try {
    const change = await session.change({ revision: commit.commit });
    const { findings, coverage } = await session.review(change, options);
    const unread = coverage.find(({ status }) => status === "unreviewed");
    return ending(findings.map(alarmOf), unread && `${unread.path}: ${unread.reason}`);
  } catch (error) {
    return ending([], error instanceof Error ? error.stack : String(error));
  } finally {
    await session.close();
  }
}

function alarmOf({ rule, severity, path, line, message, score, excerpt, evidence }: Finding): Alarm {
  return { rule, severity, path, line, message, score, excerpt, evidence };
}
