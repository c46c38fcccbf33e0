// Tries ways of making a small model find the defects that take understanding, on pairs of a defect and its twin.
import yargs from "yargs";
import { measure, type Pair } from "../../../packages/analyze/src/calibrate/scorer.ts";
import { LocalModel } from "../../../packages/model/src/index.ts";
import { SPLITS } from "../cases/case.ts";
import { FLAGS } from "../flags.ts";
import { openModel } from "../model.ts";
import { reviewCase } from "../review.ts";
import { aligned, countedFindings, share } from "../table.ts";
import { type Commit, type Trial, TWINS, trialsOf } from "./pairs.ts";
import { PROBES } from "./probes.ts";

/** The limit on false alarms. */
const TWINS_FLAGGED = 0.04;

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];
const args = await yargs(process.argv.slice(2))
  .options({
    ...FLAGS,
    set: { choices: keysOf(TWINS), default: "everyday" as const },
    split: { choices: SPLITS, default: "tune" },
    probes: { array: true, choices: keysOf(PROBES), default: keysOf(PROBES) },
    slips: { type: "boolean", default: false, describe: "Take the slips, and not the other defects" },
    sample: { type: "number", describe: "How many pairs; by default, all" },
  })
  .strict()
  .parse();

const [host, file] = await openModel(args);
const model = new LocalModel(host, file);
const trials = await trialsOf(args.set, { ...args, seed: 1 });

const rows = [["probe", "defect ranked over its twin", "found", "twins flagged", "threshold", "new", "model s"]];
for (const name of args.probes) {
  const began = model.usage.busyMs;
  const scoreOf = async (commit: Commit): Promise<number> =>
    (await PROBES[name](model, commit)) ?? Number.NEGATIVE_INFINITY;
  const scores: (Pair & { trial: Trial })[] = [];
  for (const trial of trials)
    scores.push({ trial, faulty: await scoreOf(trial.faulty), twin: await scoreOf(trial.twin) });

  const twins = scores.map(({ twin }) => twin);
  const allowed = Math.floor(TWINS_FLAGGED * twins.length);
  const { found, false_alarms, threshold } = measure(scores, twins, -Number.MAX_VALUE, allowed);
  let added = 0;
  for (const { trial } of scores.filter(({ faulty }) => faulty >= threshold)) {
    added += Number(countedFindings(await reviewCase(trial.source, ["--model", "none"], undefined)).length === 0);
  }
  rows.push([
    name,
    share(scores.filter(({ faulty, twin }) => faulty > twin).length, scores.length),
    share(found, scores.length),
    String(false_alarms),
    threshold.toPrecision(3),
    String(added),
    ((model.usage.busyMs - began) / 1000).toFixed(0),
  ]);
}
await host.close();
console.log(aligned(rows));
