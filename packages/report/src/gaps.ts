import { type Finding, groupBy, hashOf, isSecretRule, type Loosening } from "@ocrl/contracts";
import { filesThatAre, newSuppressions, placeOf, someOf } from "./headline.ts";
import type { Words } from "./locales/index.ts";
import type { Report } from "./report.ts";

/** For formats that can hold only findings: ones that stand for all that the review did not read, or was kept from. */
export function gapFindings(report: Report): Finding[] {
  const { review, words } = report;
  const standIn = (rule: string, path: string | undefined, message: string, key: unknown = message): Finding => ({
    id: hashOf(rule === "incomplete-review" ? "incomplete" : [rule, path], key).slice(0, 16),
    pass: "report",
    rule,
    path: path ?? review.coverage[0]?.path ?? ".",
    line: 1,
    end_line: 1,
    severity: "warning",
    confidence: 1,
    message,
    edits: [],
  });
  const unread = filesThatAre("unreviewed", review).map(({ path }) => path);
  const secrets = newSuppressions(review).filter(({ rule }) => isSecretRule(rule));
  return [
    ...(review.loosened ?? []).map(
      (each): Finding => ({
        ...standIn("loosened-review", each.path, `${words.loosened}: ${each.path}: ${looseningText(each, words)}`),
        severity: each.hidden.length > 0 ? "warning" : "info",
      }),
    ),
    ...secrets.map((each) =>
      standIn("loosened-review", each.path, `${words.newSuppressions}: ${placeOf(each)} ${each.rule}`),
    ),
    ...(review.status === "incomplete"
      ? [standIn("incomplete-review", unread[0], incompleteText(report), unread)]
      : []),
    ...(review.caveats ?? []).map(({ path, text }) => standIn("unread-input", path, path ? `${path} ${text}` : text)),
  ];
}

/** For formats whose entries become tracked issues. A loosening that has hidden nothing is no issue. */
export function gapIssues(report: Report): Finding[] {
  return gapFindings(report).filter(({ severity }) => severity !== "info");
}

export function looseningText({ text, hidden }: Loosening, words: Words): string {
  const items = hidden.map((item) => `\`${placeOf(item)}\`${item.rule ? ` (${item.rule})` : ""}`);
  return items.length > 0 ? words.hid(text, someOf(items, words)) : text;
}

/** The unread files, each group followed by its reason. */
function incompleteText({ review, words }: Report): string {
  const groups = [...groupBy(filesThatAre("unreviewed", review), ({ reason }) => reason)].map(([reason, files]) => {
    const names = someOf(
      files.map(({ path }) => path),
      words,
    );
    return reason ? `${names} (${reason})` : names;
  });
  return groups.length > 0 ? `${words.incomplete}. ${words.unreviewed}: ${someOf(groups, words)}` : words.incomplete;
}
