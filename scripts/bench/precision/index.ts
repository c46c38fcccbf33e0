// Measures how often each rule is right on the history of real applications.
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import yargs from "yargs";
import { jsonLine, OcrlError } from "../../../packages/contracts/src/index.ts";
import { readJsonLines } from "../cases/case.ts";
import { FLAGS } from "../flags.ts";
import { type Commit, forEachCommit } from "../regressions/commits.ts";
import { median } from "../table.ts";
import { commitsOf, SETS } from "./commits.ts";
import { countsFileOf, tableOf } from "./counts.ts";
import { type Reviewed, reviewCommit } from "./review.ts";
import { judged, listingOf } from "./verdicts.ts";

const COUNTS_FILE = "packages/analyze/data/precision/counts.yaml";

const args = await yargs(process.argv.slice(2))
  .scriptName("tsx scripts/bench/precision/index.ts")
  .options({
    clones: FLAGS.clones,
    sets: { array: true, choices: SETS, default: ["tune" as const] },
    sample: { type: "number", default: 300, describe: "Commits to draw from each application" },
    commits: { type: "string", describe: "Review the commits in this file, one JSON object a line, in place of a set" },
    model: { type: "string", default: "none" },
    passes: { type: "string", array: true, describe: "As for ocrl analyze" },
    scores: { type: "string", default: ".bench/precision.jsonl", describe: "Where the alarms are kept" },
    rescore: { type: "boolean", describe: "Count the last run again, without reviewing anything" },
    alarms: { type: "boolean", describe: "List each alarm that has no verdict, with its code" },
    write: { type: "boolean", describe: `Write the counts to ${COUNTS_FILE}` },
  })
  .version(false)
  .strict()
  .parse();

try {
  if (!args.rescore) await reviewAll();
  const reviews = await readJsonLines<Reviewed>(args.scores);
  const alarms = await judged(reviews);
  if (args.alarms) for (const alarm of alarms.filter(({ verdict }) => !verdict)) console.log(listingOf(alarm));
  for (const { repo, commit, fault } of reviews.filter(({ fault }) => fault))
    console.log(`Incomplete: ${repo} ${commit}: ${fault}`);
  console.log(tableOf(reviews, alarms));
  console.log(`${reviews.length} commits; the median took ${median(reviews.map(({ seconds }) => seconds))} s.`);
  if (args.write) await writeFile(COUNTS_FILE, countsFileOf(reviews, alarms));
} catch (error) {
  if (!(error instanceof OcrlError)) throw error;
  console.error(`${error.message} ${error.hint}`);
  process.exitCode = 2;
}

async function reviewAll(): Promise<void> {
  const { sets, sample, clones, scores, model, passes } = args;
  const commits = args.commits
    ? await readJsonLines<Commit>(args.commits)
    : (await Promise.all(sets.map((set) => commitsOf(set, sample, clones)))).flat();
  await mkdir(dirname(scores), { recursive: true });
  await writeFile(scores, "");
  await forEachCommit(commits, clones, async (commit, cwd) =>
    appendFile(scores, jsonLine(await reviewCommit(commit, cwd, { model, passes }))),
  );
}
