// The two reviewers that are compared: ocrl's own command, and a plain prompt.
import { execa } from "execa";
import { answerIn } from "../../../packages/analyze/src/passes/inspect/reply/parse.ts";
import type { Finding, ReviewDocument } from "../../../packages/contracts/src/index.ts";
import type { BatchModel } from "../../../packages/model/src/index.ts";
import { OCRL } from "../stage.ts";
import type { Commit } from "./commits.ts";

export interface Review {
  findings: Pick<Finding, "pass" | "rule" | "path" | "line" | "end_line" | "severity" | "message" | "evidence">[];
  isComplete: boolean;
  counts?: Record<string, number> | undefined;
}

const PLAIN_CONTEXT_LINES = 15;
const PLAIN_PROMPT = `Review this commit for the bugs that it introduces. Report only real defects, not style; if it is correct, report none.
Reply with JSON: {"findings":[{"path":"…","line":12,"quote":"the faulty code","problem":"what goes wrong","sure":true}]}
"line" is in the new version of the file, and "sure" says whether you are sure of the finding.`;

export async function runOcrl({ commit }: Commit, cwd: string, flags: readonly string[]): Promise<string> {
  const env = { CI: "false", GITHUB_ACTIONS: "false", GITLAB_CI: "false", OCRL_SERVER: "" };
  const review = [
    "review",
    commit,
    "--config-ref",
    commit,
    "--format",
    "json",
    "--fail-on",
    "never",
    "--allow-incomplete",
  ];
  return (await execa(process.execPath, [OCRL, ...review, ...flags], { cwd, env, stripFinalNewline: false })).stdout;
}

export async function reviewWithOcrl(commit: Commit, cwd: string, flags: readonly string[]): Promise<Review> {
  const { findings, status, provenance }: ReviewDocument = JSON.parse(await runOcrl(commit, cwd, flags));
  return { findings, isComplete: status === "complete", counts: provenance.counts };
}

export async function patchOf({ commit }: Commit, cwd: string): Promise<string> {
  return (
    await execa("git", ["show", "--format=%B", "--no-color", `--unified=${PLAIN_CONTEXT_LINES}`, commit], { cwd })
  ).stdout;
}

/** The commit's message and its diff, in one request. */
export async function reviewPlainly(commit: Commit, cwd: string, batch: BatchModel): Promise<Review> {
  const answer = await ask(batch, `${PLAIN_PROMPT}\n\n${await patchOf(commit, cwd)}`).then((text) =>
    answerIn({ text, finished: true }),
  );
  if (typeof answer === "string") return { findings: [], isComplete: false };
  const findings = answer.claims.map(({ path, line, sure, problem }): Review["findings"][number] => ({
    pass: "plain",
    rule: "plain",
    path,
    line,
    end_line: line,
    severity: sure ? "warning" : "info",
    message: problem,
  }));
  return { findings, isComplete: true };
}

/** The reply to a prompt, or nothing while the batch has none. */
export async function ask(batch: BatchModel, content: string): Promise<string> {
  const request = {
    messages: [{ role: "user" as const, content }],
    schema: { type: "object" } as never,
    reasoningTokens: 0,
    itemTokens: 0,
  };
  return batch.chat(request, { isUsable: () => true }).then(
    ({ text }) => text,
    () => "",
  );
}
