// Measures review quality through the real commands. docs/benchmarks.md has the method.
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import yargs from "yargs";
import { Trust } from "../../packages/analyze/src/calibrate/trust.ts";
import { loadProfile } from "../../packages/analyze/src/index.ts";
import { STANDING_QUESTIONS } from "../../packages/analyze/src/passes/inspect/questions.ts";
import { loadProject } from "../../packages/config/src/index.ts";
import { OcrlError, type Profile, VERSION } from "../../packages/contracts/src/index.ts";
import { locateModel, type ModelFile } from "../../packages/model/src/index.ts";
import { readJsonLines, SPLITS } from "./cases/case.ts";
import { runContest } from "./contest/contest.ts";
import type { Run } from "./contest/contestant.ts";
import { standingsOf } from "./contest/standings.ts";
import { FLAGS, modelFlags } from "./flags.ts";
import { type Outcome, reviewCase } from "./review.ts";
import { SETS, selectCases } from "./select.ts";
import { countedFindings, tableOf } from "./table.ts";

const args = await yargs(process.argv.slice(2))
  .scriptName("npm run bench --")
  .options({
    ...FLAGS,
    sets: { type: "string", array: true, choices: SETS, describe: "By default, all that --clones allows" },
    split: { choices: [...SPLITS, "all"], default: "tune" },
    sample: { type: "number", describe: "Cases to draw from each set; with a model, 20 by default" },
    seed: { type: "number", default: 1 },
    passes: { type: "string", describe: "As for ocrl analyze" },
    "write-all": { type: "boolean", describe: "Have inspect write a finding for every question, whatever its answer" },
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
const scores = args.scores ?? `.bench/${args.peers ? "contest" : "scores"}.jsonl`;
const cwd = process.cwd();

try {
  const model = await locateModel({}, { root: cwd, cwd, env: process.env, flag: args.model });
  await (args.peers ? holdContest(args.peers, model) : measureSets(model));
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

async function measureSets(model: ModelFile | undefined): Promise<void> {
  const profile = model && (await loadProfile(await loadProject({ cwd }), model.checksum));
  const threshold = args.threshold ?? new Trust(profile, false).inPass("proofread").threshold;
  if (!args.rescore) await runCases(model?.path, model && withoutThreshold(model, profile));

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

async function runCases(modelPath: string | undefined, profile: Profile | undefined): Promise<void> {
  const sets = args.sets ?? SETS.filter((set) => args.clones || !/^(clean|fix)/.test(set));
  if (!args.sets && !args.clones) console.error("The real commits are left out: they need --clones.");
  const cases = await selectCases({ ...args, sets, sample: args.sample ?? (modelPath ? 20 : undefined) });
  const flags = [...modelFlags(modelPath ?? "none", args), ...(args.passes ? ["--passes", args.passes] : [])];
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
  const questions = args["write-all"] ? ["inspect", ...STANDING_QUESTIONS.map(({ kind }) => `inspect/${kind}`)] : [];
  const opened = Object.fromEntries(["proofread", ...questions].map((measured) => [measured, open]));
  return {
    schema: "ocrl.profile/v1",
    model: { name, checksum },
    version: VERSION,
    measurements: { ...profile?.measurements, ...opened },
  };
}
