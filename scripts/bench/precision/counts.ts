import type { Count } from "../../../packages/analyze/src/findings/confidence.ts";
import { groupBy, SEVERITIES } from "../../../packages/contracts/src/index.ts";
import { aligned, share } from "../table.ts";
import type { Reviewed } from "./review.ts";
import type { Judged } from "./verdicts.ts";

/** A rule counts once in a commit at each severity, or one sweeping edit would outweigh a year of others. */
function countOf(alarms: readonly Judged[]): Count {
  const groups = groupBy(
    alarms.filter(({ verdict }) => verdict),
    ({ review, rule, severity }) => `${review.commit} ${rule} ${severity}`,
  );
  const right = [...groups.values()].filter((some) => 2 * some.filter(isRight).length > some.length).length;
  return { right, wrong: groups.size - right };
}

function byRule(alarms: readonly Judged[]): [string, Judged[]][] {
  return [...groupBy(alarms, ({ rule, severity }) => `${rule} ${severity}`)].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function tableOf(reviews: readonly Reviewed[], alarms: readonly Judged[]): string {
  const rowOf = (name: string, some: readonly Judged[]): string[] => {
    const { right, wrong } = countOf(some);
    const read = some.filter(({ verdict }) => verdict);
    const shareOf = (count: number, total: number) => (total > 0 ? share(count, total) : "");
    return [
      name,
      shareOf(right, right + wrong),
      shareOf(read.filter(isRight).length, read.length),
      String(some.length - read.length || ""),
    ];
  };
  const rules = aligned([
    ["", "right, once a commit", "right, every alarm", "not judged"],
    ...byRule(alarms).map(([name, some]) => rowOf(name, some)),
    ...SEVERITIES.map((severity) =>
      rowOf(
        `Every ${severity}`,
        alarms.filter((alarm) => alarm.severity === severity),
      ),
    ),
  ]);
  return `${rules}\n\n${commitsTable(reviews, alarms)}\n95% intervals in brackets.`;
}

function commitsTable(reviews: readonly Reviewed[], alarms: readonly Judged[]): string {
  const rowOf = (name: string, kind: Reviewed["kind"], counts: (alarm: Judged) => boolean): string[][] => {
    const total = reviews.filter((review) => review.kind === kind).length;
    const counted = alarms.filter((alarm) => alarm.review.kind === kind && counts(alarm));
    const cells = [counted, counted.filter(({ severity }) => severity !== "info")].map((some) =>
      share(new Set(some.map(({ review }) => review)).size, total),
    );
    return total > 0 ? [[name, ...cells]] : [];
  };
  return aligned([
    ["", "any severity", "warning or error"],
    ...rowOf("Regressions: an alarm names the defect", "regression", ({ verdict }) => verdict?.names_defect === true),
    ...rowOf("Other commits: an alarm that is wrong or not judged", "clean", (alarm) => !isRight(alarm)),
  ]);
}

/** The data file from which each finding takes its confidence. */
export function countsFileOf(reviews: readonly Reviewed[], alarms: readonly Judged[]): string {
  const lines = byRule(alarms.filter(({ verdict }) => verdict)).map(([name, some]) => {
    const { right, wrong } = countOf(some);
    return `${name}: { right: ${right}, wrong: ${wrong} }\n`;
  });
  return `# Written by scripts/bench/precision/index.ts from model-labelled verdicts on ${reviews.length} real commits.\n${lines.join("")}`;
}

function isRight({ verdict }: Judged): boolean {
  return verdict?.right === true;
}
