import type { LineRange } from "@ocrl/code";
import type { Measurement } from "@ocrl/contracts";

/** Where a defect is. */
export interface Label extends LineRange {
  path: string;
}

/** The raw scores of one defect and of its correct twin; minus infinity where nothing was suspected. */
export interface Pair {
  faulty: number;
  twin: number;
}

const NEAR = 2;
/** One-sided, 95%. */
const Z = 1.645;
const MIN_RECALL = 0.2;
/** Chance ranks the defect over its twin half the time. A pass that cannot be doing it this often is of no use. */
const MIN_WIN_RATE = 0.75;
/** The examples are far easier than real commits, so a model must do well on them. */
const WRITTEN = { recall: 0.5, alarms: 0.25 };

/** A finding counts within two lines of a label. */
export function isHit({ path, line }: { path: string; line: number }, labels: readonly Label[]): boolean {
  return labels.some((label) => label.path === path && line >= label.first - NEAR && line <= label.last + NEAR);
}

/** The Wilson interval of a share. */
export function intervalOf(successes: number, trials: number, z = Z): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const centre = successes + z ** 2 / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return [(centre - spread) / (trials + z ** 2), (centre + spread) / (trials + z ** 2)];
}

/** Sets the threshold, no lower than `floor`, that lets `allowed` of the clean scores through, and judges the result. */
export function measure(pairs: readonly Pair[], clean: readonly number[], floor: number, allowed = 0): Measurement {
  const highestBarred = clean.toSorted((a, b) => b - a)[allowed] ?? Number.NEGATIVE_INFINITY;
  const nextFaulty = Math.min(
    ...pairs.map(({ faulty }) => faulty).filter((score) => score > highestBarred),
    highestBarred + 1,
  );
  const threshold = highestBarred < floor ? floor : (highestBarred + nextFaulty) / 2;
  const found = pairs.filter(({ faulty }) => faulty >= threshold).length;
  const wins = pairs.filter(({ faulty, twin }) => faulty > twin).length;
  const losses = pairs.filter(({ faulty, twin }) => faulty < twin).length;
  const [leastWinRate, mostWinRate] = intervalOf(wins, wins + losses);
  const works = leastWinRate > 0.55 && found >= MIN_RECALL * pairs.length;
  const fails = mostWinRate < MIN_WIN_RATE || intervalOf(found, pairs.length)[1] < MIN_RECALL / 2;
  return {
    verdict: works ? "works" : fails ? "fails" : "inconclusive",
    threshold,
    faulty: pairs.length,
    found,
    clean: clean.length,
    false_alarms: clean.filter((score) => score >= threshold).length,
  };
}

/** For a pass that writes its findings, and has no score: was the defect warned of, and was its twin? */
export function judge(pairs: readonly { isFound: boolean; isAccused: boolean }[]): Measurement {
  const found = pairs.filter(({ isFound }) => isFound).length;
  const false_alarms = pairs.filter(({ isAccused }) => isAccused).length;
  const [leastRecall, mostRecall] = intervalOf(found, pairs.length);
  const [leastAlarms, mostAlarms] = intervalOf(false_alarms, pairs.length);
  const works = leastRecall > WRITTEN.recall && mostAlarms < WRITTEN.alarms;
  const fails = mostRecall < WRITTEN.recall || leastAlarms > WRITTEN.alarms;
  const verdict = works ? "works" : fails ? "fails" : "inconclusive";
  return { verdict, threshold: 0, faulty: pairs.length, found, clean: pairs.length, false_alarms };
}
