import { isHit } from "../../../packages/analyze/src/index.ts";
import { groupBy } from "../../../packages/contracts/src/index.ts";
import { aligned, placesOf, share } from "../table.ts";
import type { Commit } from "./commits.ts";
import type { Review } from "./reviewers.ts";

type Judged = Review["findings"][number] & { isRight?: boolean | undefined };

export interface Scored extends Commit, Review {
  findings: Judged[];
}

export function tableOf(all: Scored[], isJudged: boolean): string {
  const [regressions = [], clean = []] = ["regression", "clean"].map((kind) =>
    all.filter((each) => each.kind === kind),
  );
  const row = (name: string, commits: Scored[], counts: (finding: Judged, commit: Scored) => boolean): string[] => [
    name,
    ...[
      ["error", "warning", "info"],
      ["error", "warning"],
    ].map((severities) =>
      share(
        commits.filter((commit) =>
          commit.findings.some((each) => severities.includes(each.severity) && counts(each, commit)),
        ).length,
        commits.length,
      ),
    ),
  ];
  const names = ({ isRight }: Judged): boolean => isRight === true;
  const judged = [
    row("Regressions: a finding names the defect", regressions, names),
    ...[...groupBy(regressions, ({ needs }) => needs)].sort().map(([needs, some]) => row(`  ${needs}`, some, names)),
    row(
      "  and is within two lines of the label",
      regressions,
      (finding, commit) => names(finding) && isNear(finding, commit),
    ),
    row("Clean commits: a wrong finding", clean, ({ isRight }) => isRight !== true),
  ];
  const rows = [
    ["", "any severity", "warning or error"],
    row("Regressions: a finding within two lines of the label", regressions, isNear),
    row("Clean commits: a finding", clean, () => true),
    ...(isJudged ? judged : []),
  ];
  const unjudged = isJudged
    ? all.flatMap(({ findings }) => findings).filter(({ isRight }) => isRight === undefined).length
    : "all";
  const incomplete = all.filter(({ isComplete }) => !isComplete).length;
  return `${aligned(rows)}\n95% intervals in brackets. Incomplete reviews: ${incomplete}. Findings not judged: ${unjudged}.`;
}

function isNear(finding: Judged, { path = "", lines = [] }: Commit): boolean {
  const labels = lines.map(([first, last]) => ({ path, first, last }));
  const inside = Array.from({ length: finding.end_line - finding.line }, (_, index) => ({
    path: finding.path,
    line: finding.line + index + 1,
  }));
  return [...placesOf(finding), ...inside].some((place) => isHit(place, labels));
}
