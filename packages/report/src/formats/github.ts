import { type Finding, groupBy, isSecretRule, printable, SEVERITIES, type Severity } from "@ocrl/contracts";
import { plainText } from "../details.ts";
import { gapFindings } from "../gaps.ts";
import { newSuppressions, placeOf } from "../headline.ts";
import { clip, withoutCommands } from "../markup/text.ts";
import { foldedTitle, type Report, shownFindings, unfoldedFindings } from "../report.ts";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice" };
/** A step shows this many annotations of each kind, and cuts a message at 4,096 units. */
const PER_SEVERITY = 10;
const MAX_MESSAGE = 4000;

/** Workflow commands that annotate the changed lines. */
export function render(report: Report): string {
  const { review, words } = report;
  const suppressed = words.list(
    newSuppressions(review)
      .filter(({ rule }) => !isSecretRule(rule))
      .map((finding) => `${placeOf(finding)} ${finding.rule}`),
  );
  const gaps = groupBy(gapFindings(report), ({ rule }) => rule).values();
  // One annotation for each kind, so that they leave room for the findings.
  const caveats = [
    ...[...gaps].map((same) => same.map(({ message }) => message).join("\n")),
    ...(suppressed ? [`${words.newSuppressions}: ${suppressed}`] : []),
  ].map((message) => command("warning", { title: "ocrl" }, message));

  const pick = (notices: number): Finding[] => {
    const taken = { error: 0, warning: caveats.length, info: notices };
    return SEVERITIES.flatMap((severity) =>
      shownFindings(report)
        .filter((finding) => finding.severity === severity)
        .slice(0, PER_SEVERITY - taken[severity]),
    );
  };
  // Saying what was left out takes the place of one notice.
  const { length } = unfoldedFindings(report);
  const findings = pick(pick(0).length < length ? 1 : 0);
  const leftOut = length - findings.length;
  const folded = foldedTitle(report);
  return [
    ...caveats,
    ...findings.map((finding) => annotation(finding, report)),
    leftOut > 0 ? command("notice", { title: "ocrl" }, words.leftOut(leftOut)) : "",
    folded ? command("notice", { title: "ocrl" }, `${folded}. ${words.howToUnfold}`) : "",
  ].join("");
}

function annotation(finding: Finding, { words }: Report): string {
  const { path, line, end_line, column, end_column, severity, rule } = finding;
  // The runner takes columns only within one line, and its last column is inclusive.
  const columns = line === end_line &&
    column &&
    end_column && { col: column, endColumn: Math.max(column, end_column - 1) };
  const title = `ocrl ${words.severity[severity]}: ${rule}`;
  return command(
    COMMANDS[severity],
    { file: path, line, endLine: end_line, ...columns, title },
    plainText(finding, words),
  );
}

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
  );
  const text = clip(withoutCommands(message.replace(/[^\r\n]+/g, printable)), MAX_MESSAGE);
  return `::${name} ${pairs.join(",")}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}
