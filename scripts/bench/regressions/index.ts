// The headline set: real commits that brought in a bug, and presumably clean ones.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { jsonLine } from "../../../packages/contracts/src/index.ts";
import { BatchModel, tokensIn } from "../../../packages/model/src/index.ts";
import { readJsonLines } from "../cases/case.ts";
import { median } from "../table.ts";
import { drawCommits, forEachCommit } from "./commits.ts";
import { isRight } from "./judge.ts";
import { reviewPlainly, reviewWithOcrl, runOcrl } from "./reviewers.ts";
import { type Scored, tableOf } from "./table.ts";

export interface RegressionOptions {
  clones?: string | undefined;
  split: string;
  sample?: number | undefined;
  /** For `ocrl review`. */
  flags: string[];
  plain?: boolean | undefined;
  requests?: boolean | undefined;
  replies?: string[] | undefined;
  judge?: boolean | undefined;
  judgements?: string[] | undefined;
  rescore?: boolean | undefined;
  scores: string;
}

export async function measureRegressions(options: RegressionOptions): Promise<void> {
  if (options.requests) return writeRequests(options);
  const { clones, scores, plain, replies = [], judgements } = options;
  if (!options.rescore) {
    const batch = await batchOf(plain ? replies : []);
    const scored = await forEachCommit(
      await drawCommits(options.split, options.sample),
      clones,
      async (commit, cwd) => ({
        ...commit,
        ...(await (plain ? reviewPlainly(commit, cwd, batch) : reviewWithOcrl(commit, cwd, flagsOf(options)))),
      }),
    );
    await mkdir(dirname(scores), { recursive: true });
    await writeFile(scores, scored.map(jsonLine).join(""));
  }
  const scored = await readJsonLines<Scored>(scores);
  if (options.judge || judgements) {
    const batch = await batchOf(judgements ?? []);
    await forEachCommit(
      scored.filter(({ findings }) => findings.length > 0),
      clones,
      async (commit, cwd) => {
        for (const finding of commit.findings) finding.isRight = await isRight(finding, commit, cwd, batch);
      },
    );
    await writeFile(scores, scored.map(jsonLine).join(""));
    if (options.judge) return void process.stdout.write(batch.openRequests());
  }
  console.log(tableOf(scored, judgements !== undefined));
}

/** The requests that the replies leave open, and on standard error their size. */
async function writeRequests(options: RegressionOptions): Promise<void> {
  const commits = await drawCommits(options.split, options.sample);
  const sizes = await forEachCommit(commits, options.clones, async (commit, cwd) => {
    let text: string;
    if (options.plain) {
      const batch = await batchOf(options.replies ?? []);
      await reviewPlainly(commit, cwd, batch);
      text = batch.openRequests();
    } else text = await runOcrl(commit, cwd, [...flagsOf(options), "--requests"]);
    process.stdout.write(text);
    const messages: { content: string }[] = text
      .split("\n")
      .flatMap((line) => (line ? JSON.parse(line).body.messages : []));
    return tokensIn(messages.map(({ content }) => content).join("\n"));
  });
  const asking = sizes.filter((size) => size > 0).length;
  console.error(
    `Open requests for ${asking} of ${commits.length} commits; the median commit's hold about ${median(sizes)} tokens.`,
  );
}

function flagsOf({ flags, replies = [] }: RegressionOptions): string[] {
  return [...flags, ...replies.flatMap((file) => ["--replies", resolve(file)])];
}

async function batchOf(files: readonly string[]): Promise<BatchModel> {
  return new BatchModel(await Promise.all(files.map(async (name) => ({ name, text: await readFile(name, "utf8") }))));
}
