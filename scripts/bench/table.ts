import { intervalOf, isHit } from "../../packages/analyze/src/index.ts";
import { groupBy } from "../../packages/contracts/src/index.ts";
import type { Outcome } from "./review.ts";

/** Two-sided, 95%. */
const Z = 1.96;

/** The findings that count for a case: those at the defect or, in correct code, all. */
export function countedFindings({ findings, labels }: Outcome): Outcome["findings"] {
  return findings.filter((finding) => labels.length === 0 || placesOf(finding).some((place) => isHit(place, labels)));
}

/** A finding about a caller left behind stands at the change, and names the caller in its evidence. */
export function placesOf(
  finding: Pick<Outcome["findings"][number], "path" | "line" | "evidence">,
): { path: string; line: number }[] {
  return [finding, ...(finding.evidence ?? [])].map(({ path, line = 0 }) => ({ path, line }));
}

export function share(count: number, total: number): string {
  const [low, high] = intervalOf(count, total, Z).map((bound) => Math.round(100 * bound));
  return `${count}/${total} ${Math.round((100 * count) / total)}% (${low}-${high})`;
}

export function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function aligned(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function tableOf(outcomes: Outcome[]): string {
  const rows = [...groupBy(outcomes, ({ set }) => set)]
    .sort()
    .flatMap(([set, all]) => [
      rowOf(set, all),
      ...[...groupBy(all, ({ language }) => language)].sort().map(([language, some]) => rowOf(`  ${language}`, some)),
    ]);
  const counts = groupBy(
    outcomes.flatMap(({ counts }) => Object.entries(counts)),
    ([name]) => name,
  );
  const totals = [...counts].map(
    ([name, entries]) => `${name} ${entries.reduce((total, [, count]) => total + count, 0)}`,
  );
  return `${aligned([["set", "found", "flagged", "alarms/1,000 lines", "median s", "by pass"], ...rows])}\nIn all: ${totals.join(", ")}`;
}

function rowOf(name: string, outcomes: Outcome[]): string[] {
  const counted = outcomes.map(countedFindings);
  const result = share(counted.filter(({ length }) => length > 0).length, outcomes.length);
  const lines = outcomes.reduce((total, { changedLines }) => total + changedLines, 0);
  const alarms = `${((1000 * counted.flat().length) / lines).toFixed(1)} (${counted.flat().length} in ${lines})`;
  const byPass = groupBy(
    counted.flatMap((findings) => [...new Set(findings.map(({ pass }) => pass))]),
    String,
  );
  return [
    name,
    ...(outcomes.some(({ labels }) => labels.length > 0) ? [result, "", ""] : ["", result, alarms]),
    median(outcomes.flatMap(({ seconds }) => seconds ?? []))?.toFixed(1) ?? "cached",
    [...byPass].map(([pass, { length }]) => `${pass} ${length}`).join(", "),
  ];
}
