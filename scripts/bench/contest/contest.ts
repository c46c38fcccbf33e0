import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Engine } from "../../../packages/model/src/engine/engine.ts";
import { type Case, readJsonLines } from "../cases/case.ts";
import { modelFlags } from "../flags.ts";
import { openModel, prefill } from "../model.ts";
import { reviewCase } from "../review.ts";
import { type Selection, selectCases } from "../select.ts";
import { stagedDiff, withStaged } from "../stage.ts";
import { placesOf } from "../table.ts";
import { askPlainly } from "./baseline.ts";
import type { Answer, Run } from "./contestant.ts";
import { serve } from "./endpoint.ts";
import { askPeer, findTokenizers } from "./peers.ts";

/** Enough for either peer's prompts, so that the context never has to grow during a run. */
const CONTEXT = 8000;

export interface ContestOptions extends Omit<Selection, "sets"> {
  peers: string;
  /** How many of the pairs the peers get. */
  peerSample: number;
  modelPath: string;
  threads?: number | undefined;
  scores: string;
  /** Keeps the runs that `scores` already holds. */
  resume?: boolean | undefined;
}

type Result = Omit<Run, "contestant" | "id" | "labels">;

/** The contestants take turns on each commit, so a machine that drifts slows them all alike. */
export async function runContest(options: ContestOptions): Promise<void> {
  const { peers, modelPath, threads, scores } = options;
  const tokenizers = await findTokenizers(peers);
  const cases = await selectCases({ ...options, sets: ["everyday", "everyday-twin"] });
  await mkdir(dirname(scores), { recursive: true });
  await (options.resume ? appendFile : writeFile)(scores, "");
  const keyOf = (contestant: string, { id, labels }: Case | Run): string => `${contestant} ${id} ${labels.length > 0}`;
  const done = new Set((await readJsonLines<Run>(scores)).map((run) => keyOf(run.contestant, run)));

  const [host] = await openModel({ model: modelPath, threads });
  const start = performance.now();
  const engine = await Engine.load(await host.backend(), modelPath, { interrupt() {} });
  const loadMs = performance.now() - start;
  await prefill(engine, [], CONTEXT);
  const endpoint = await serve(engine);

  /** Every run starts cold, as ocrl's does: with nothing read, and with the time that the model took to load. */
  const served = (ask: (cwd: string) => Promise<Answer>) => (each: Case) =>
    withStaged(each, async (cwd): Promise<Result> => {
      await prefill(engine, []);
      const calls = endpoint.replies.length;
      const [read, written, began] = [engine.meter.tokensRead, engine.meter.tokensWritten, performance.now()];
      return {
        ...(await ask(cwd)),
        seconds: (loadMs + performance.now() - began) / 1000,
        counts: { tokens_read: engine.meter.tokensRead - read, tokens_written: engine.meter.tokensWritten - written },
        replies: endpoint.replies.slice(calls),
      };
    });
  const setup = { folder: peers, url: endpoint.url, tokenizers };
  const flags = modelFlags(modelPath, { threads, cache: false });
  const contestants: [name: string, pairs: number, review: (each: Case) => Promise<Result>][] = [
    ["Gito", options.peerSample, served((cwd) => askPeer("gito", setup, cwd))],
    ["PR-Agent", options.peerSample, served((cwd) => askPeer("pr-agent", setup, cwd))],
    ["plain prompt", Number.POSITIVE_INFINITY, served(async (cwd) => askPlainly(engine, await stagedDiff(cwd)))],
    ["ocrl", Number.POSITIVE_INFINITY, (each) => askOcrl(each, flags)],
  ];

  try {
    for (const [index, id] of [...new Set(cases.map(({ id }) => id))].entries()) {
      for (const each of cases.filter((each) => each.id === id)) {
        for (const [contestant, pairs, review] of contestants) {
          if (index >= pairs || done.has(keyOf(contestant, each))) continue;
          const run: Run = { contestant, id, labels: each.labels, ...(await review(each)) };
          await appendFile(scores, `${JSON.stringify(run)}\n`);
          console.error(`Pair ${index + 1}, ${each.set}: ${contestant} took ${run.seconds.toFixed(1)} s`);
        }
      }
    }
  } finally {
    endpoint.close();
    await host.close();
  }
}

async function askOcrl(each: Case, flags: string[]): Promise<Result> {
  const { findings, counts, seconds = Number.NaN } = await reviewCase(each, flags, undefined);
  return {
    findings: findings.map((finding) => ({
      places: placesOf(finding).map(({ path, line }) => ({ path, first: line, last: line })),
      message: finding.message,
      pass: finding.pass,
    })),
    failure: counts.incomplete ? "Its review is incomplete." : undefined,
    seconds,
    counts,
  };
}
