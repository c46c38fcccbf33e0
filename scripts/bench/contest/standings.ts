import { isHit } from "../../../packages/analyze/src/index.ts";
import { groupBy, hashOf } from "../../../packages/contracts/src/index.ts";
import { aligned, median, share } from "../table.ts";
import type { Run } from "./contestant.ts";

const RESAMPLES = 1000;

/** One contestant's result on a defect and its twin. */
interface Mark {
  found: boolean;
  flagged: boolean;
  /** Findings on the twin, and those away from the defect. */
  strays: number;
}

/** A table for each number of pairs that some contestant got, with all who got at least those. */
export function standingsOf(runs: Run[]): string {
  const entries = [...groupBy(runs, ({ contestant }) => contestant)].map(([name, own]) => ({
    name,
    pairs: [...groupBy(own, ({ id }) => id).values()].filter(({ length }) => length === 2),
  }));
  const sizes = new Set(entries.map(({ pairs }) => pairs.length).filter(Boolean));
  const head = [
    "found",
    "twins flagged",
    "told apart",
    "F1",
    "F1 by finding",
    "failed runs",
    "median s",
    "mean s",
    "read",
    "written",
  ];
  return [...sizes]
    .sort((a, b) => a - b)
    .map((size) =>
      aligned([
        [`${size} pairs`, ...head],
        ...entries.flatMap(({ name, pairs }) => (pairs.length < size ? [] : rowsOf(name, pairs.slice(0, size)))),
      ]),
    )
    .join("\n\n");
}

/** A contestant's row, then one for it without each of its passes. */
function rowsOf(name: string, pairs: Run[][]): string[][] {
  const runs = pairs.flat();
  const seconds = runs.map((run) => run.seconds);
  const tokens = (count: string): string => String(median(runs.map(({ counts }) => counts[count] ?? 0)));
  const passes = new Set(runs.flatMap(({ findings }) => findings.flatMap(({ pass }) => pass ?? [])));
  return [
    [
      name,
      ...qualityOf(pairs.map((pair) => markOf(pair))),
      `${runs.filter(({ failure }) => failure).length}/${runs.length}`,
      median(seconds)?.toFixed(1) ?? "",
      (seconds.reduce((a, b) => a + b) / seconds.length).toFixed(1),
      tokens("tokens_read"),
      tokens("tokens_written"),
    ],
    ...[...passes].sort().map((pass) => [`  without ${pass}`, ...qualityOf(pairs.map((pair) => markOf(pair, pass)))]),
  ];
}

/** A range counts if any line of it is near the label, however long it is. */
function markOf(pair: Run[], withoutPass?: string): Mark {
  const mark = { found: false, flagged: false, strays: 0 };
  for (const { findings, labels } of pair) {
    for (const { places } of findings.filter(({ pass }) => !pass || pass !== withoutPass)) {
      const hits = places.some(({ path, first, last }) =>
        labels.some((label) => isHit({ path, line: Math.min(Math.max(label.first, first), last) }, [label])),
      );
      mark.found ||= hits;
      mark.flagged ||= labels.length === 0;
      mark.strays += Number(!hits);
    }
  }
  return mark;
}

function qualityOf(marks: Mark[]): string[] {
  const shareOf = (test: (mark: Mark) => boolean): string => share(marks.filter(test).length, marks.length);
  return [
    shareOf(({ found }) => found),
    shareOf(({ flagged }) => flagged),
    shareOf(({ found, flagged }) => found && !flagged),
    f1Of(marks, ({ flagged }) => Number(flagged)),
    f1Of(marks, ({ strays }) => strays),
  ];
}

/** With a 95% interval from resampling the pairs. */
function f1Of(marks: Mark[], alarmsOf: (mark: Mark) => number): string {
  const f1 = (some: Mark[]): number => {
    const found = some.filter(({ found }) => found).length;
    return (2 * found) / some.reduce((total, mark) => total + alarmsOf(mark), found + some.length);
  };
  const drawn = (round: number, draw: number): Mark | undefined =>
    marks[Number.parseInt(hashOf(round, draw).slice(0, 8), 16) % marks.length];
  const resampled = Array.from({ length: RESAMPLES }, (_, round) =>
    f1(marks.flatMap((_, draw) => drawn(round, draw) ?? [])),
  ).sort((a, b) => a - b);
  const [low, high] = [0.025, 0.975].map((quantile) => resampled[quantile * RESAMPLES]?.toFixed(2));
  return `${f1(marks).toFixed(2)} (${low}-${high})`;
}
