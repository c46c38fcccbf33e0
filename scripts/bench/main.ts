// Measures review quality through the real commands. docs/benchmarks.md has the method.
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import yargs from "yargs";
import { loadProfile } from "../../packages/analyze/src/index.ts";
import { thresholdOf } from "../../packages/analyze/src/passes/proofread/index.ts";
import { loadProject } from "../../packages/config/src/index.ts";
import { OcrlError, type Profile, VERSION } from "../../packages/contracts/src/index.ts";
import { locateModel, type ModelFile } from "../../packages/model/src/index.ts";
import { readJsonLines, SPLITS } from "./cases/case.ts";
import { runContest } from "./contest/contest.ts";
import type { Run } from "./contest/contestant.ts";
import { standingsOf } from "./contest/standings.ts";
import { FLAGS, modelFlags } from "./flags.ts";
import { measureRegressions } from "./regressions/index.ts";
import { type Outcome, reviewCase } from "./review.ts";
import { SETS, selectCases } from "./select.ts";
import { countedFindings, tableOf } from "./table.ts";

const args = await yargs(process.argv.slice(2))
  .scriptName("npm run bench --")
  .options({
    ...FLAGS,
    sets: { type: "string", array: true, choices: SETS, describe: "Measure these in place of the regressions" },
    split: { choices: [...SPLITS, "all"], default: "test" },
    sample: { type: "number", describe: "Cases to draw from each set; with --sets and a model, 20 by default" },
    seed: { type: "number", default: 1 },
    passes: { type: "string", describe: "As for ocrl analyze" },
    server: { type: "string", describe: "As for ocrl review" },
    "server-model": { type: "string", describe: "As for ocrl review" },
    requests: { type: "boolean", describe: "Write the open requests for the regressions, and score nothing" },
    replies: { type: "string", array: true, describe: "Score these files of replies" },
    plain: { type: "boolean", describe: "With --requests or --replies: a plain prompt in place of ocrl" },
    judge: { type: "boolean", describe: "Write requests that ask a model whether each finding is right" },
    judgements: { type: "string", array: true, describe: "The replies to those" },
    cache: { type: "boolean", default: true, describe: "Let ocrl use its cache; --no-cache for timings" },
    threshold: { type: "number", describe: "Of proofread, from 0; by default the model's own" },
    scores: { type: "string", describe: "Where the raw scores are kept; by default, under .bench" },
    rescore: { type: "boolean", describe: "Score the last run again, without running anything" },
    peers: { type: "string", describe: "Run the contest. The folder holds the virtual environments gito and pr-agent" },
    "peer-sample": { type: "number", default: 10, describe: "How many of the contest's 60 pairs the peers get" },
    resume: { type: "boolean", describe: "Go on with a contest that was stopped" },
    alarms: { type: "boolean", describe: "List each false alarm" },
  })
  .version(false)
  .strict()
  .parse();
const scores = args.scores ?? `.bench/${args.peers ? "contest" : args.sets ? "scores" : "regressions"}.jsonl`;
const cwd = process.cwd();

try {
  const isRemote = args.server || args.requests || args.replies || (args.rescore && !args.sets && !args.peers);
  const model = await locateModel({}, { root: cwd, cwd, env: process.env, flag: isRemote ? "none" : args.model });
  const flags = [
    ...modelFlags(model?.path ?? "none", args),
    ...(["passes", "server", "server-model"] as const).flatMap((name) => (args[name] ? [`--${name}`, args[name]] : [])),
  ];
  if (args.peers) await holdContest(args.peers, model);
  else if (args.sets) await measureSets(args.sets, model, flags);
  else await measureRegressions({ ...args, flags, scores });
} catch (error) {
  if (!(error instanceof OcrlError)) throw error;
  console.error(`${error.message} ${error.hint}`);
  process.exitCode = 2;
}

async function holdContest(peers: string, model: ModelFile | undefined): Promise<void> {
  if (!model) throw new OcrlError("The contest needs a model.", "Name one with --model.");
  if (!args.rescore) await runContest({ ...args, sample: args.sample ?? 60, peers, modelPath: model.path, scores });
  console.log(`${model.name}; 95% intervals in brackets\n${standingsOf(await readJsonLines<Run>(scores))}`);
}

async function measureSets(sets: string[], model: ModelFile | undefined, flags: string[]): Promise<void> {
  const profile = model && (await loadProfile(await loadProject({ cwd }), model.checksum));
  const threshold = args.threshold ?? thresholdOf(profile?.measurements.proofread);
  if (!args.rescore) await runCases(sets, flags, model && withoutThreshold(model, profile));

  const outcomes = (await readJsonLines<Outcome>(scores)).map((outcome) => ({
    ...outcome,
    findings: outcome.findings.filter(({ pass, score = 0 }) => pass !== "proofread" || score >= threshold),
  }));
  for (const outcome of args.alarms ? outcomes.filter(({ labels }) => labels.length === 0) : []) {
    for (const { path, line, severity, rule, message, score = "" } of countedFindings(outcome)) {
      console.log(`${outcome.set} ${outcome.id} ${path}:${line} ${severity} ${rule} ${score} ${message}`);
    }
  }
  console.log(
    `${model ? `${model.name}, threshold ${threshold}` : "No model"}; 95% intervals in brackets\n${tableOf(outcomes)}`,
  );
}

async function runCases(sets: string[], flags: string[], profile: Profile | undefined): Promise<void> {
  const cases = await selectCases({ ...args, sets, sample: args.sample ?? (profile ? 20 : undefined) });
  await mkdir(dirname(scores), { recursive: true });
  await writeFile(scores, "");
  for (const [index, each] of cases.entries()) {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\u001b[K${index + 1} of ${cases.length}: ${each.set} ${each.id}\r`);
    await appendFile(scores, `${JSON.stringify(await reviewCase(each, flags, profile))}\n`);
  }
}

function withoutThreshold({ name, checksum }: Profile["model"], profile: Profile | undefined): Profile {
  const open = { verdict: "works", threshold: 0, faulty: 0, found: 0, clean: 0, false_alarms: 0 } as const;
  return {
    schema: "ocrl.profile/v1",
    model: { name, checksum },
    version: VERSION,
    measurements: { ...profile?.measurements, proofread: open },
  };
}
