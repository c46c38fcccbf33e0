import { createHmac } from "node:crypto";
import { type Finding, jsonLine, type Severity } from "@ocrl/contracts";
import { looseningText } from "../gaps.ts";
import { earnsTick, filesThatAre, headline, newSuppressions, placeOf } from "../headline.ts";
import { entity, fitting, fittingOrCounted, oneLine } from "../markup/text.ts";
import { foldedTitle, type Report, reviewerOf, shownFindings, unfoldedFindings } from "../report.ts";
import { summaryCounts } from "../summary.ts";

const COLORS: Record<Severity, string> = { error: "red", warning: "orange", info: "blue" };
/** Together well inside the 20 KB that a bot may send. */
const FINDINGS_BYTES = 9000;
const LIST_BYTES = 2000;

/** A bot's card. It leaves the building, so it holds rules, paths and counts, and no message, since those quote code. */
export function render(report: Report): string {
  const { review, words, feishuSecret } = report;
  const finding = (each: Finding): string =>
    `- **${escaped(words.severity[each.severity])}** ${escaped(ruleAndPlace(each))}`;
  const list = (title: string, items: string[]): string => {
    const lines = fittingOrCounted(items, (item) => `- ${escaped(item)}`, { bytes: LIST_BYTES, more: words.more });
    return items.length === 0 ? "" : [`**${title}**`, ...lines].join("\n");
  };
  const suppressions = newSuppressions(review).map(ruleAndPlace);
  const unread = filesThatAre("unreviewed", review).map(({ path, reason }) => (reason ? `${path}: ${reason}` : path));
  const loosened = (review.loosened ?? []).map((each) =>
    `${each.path}: ${looseningText(each, words)}`.replaceAll("`", ""),
  );
  const caveats = (review.caveats ?? []).map(({ path, text }) => (path ? `${path} ${text}` : text));
  const findings = fitting(shownFindings(report), finding, FINDINGS_BYTES);
  const leftOut = unfoldedFindings(report).length - findings.length;
  const summary = summaryCounts(report).map(({ label, text }) => `${label}: ${text}`);
  const reviewer = reviewerOf(report);
  const blocks = [
    list(words.loosened, loosened),
    list(words.newSuppressions, suppressions),
    list(words.unreviewed, unread),
    list(words.caveats, caveats),
    list(words.summary.title, summary),
    findings.join("\n"),
    leftOut > 0 && words.leftOut(leftOut),
    escaped(foldedTitle(report) ?? ""),
    reviewer && words.mention(mentionOf(reviewer)),
    words.automated,
  ];
  return jsonLine({
    ...(feishuSecret && signature(feishuSecret, report.now)),
    msg_type: "interactive",
    card: {
      schema: "2.0",
      header: {
        title: { tag: "plain_text", content: oneLine(`ocrl: ${headline(report)}`) },
        template: colorOf(report),
      },
      body: { elements: blocks.filter(Boolean).map((content) => ({ tag: "markdown", content })) },
    },
  });
}

function ruleAndPlace(finding: Finding): string {
  return `${finding.rule} · ${placeOf(finding)}`;
}

function colorOf({ review }: Report): string {
  const [worst] = review.findings;
  if (review.status === "incomplete" && worst?.severity !== "error") return COLORS.warning;
  if (worst) return COLORS[worst.severity];
  return earnsTick(review) ? "green" : "grey";
}

/** Feishu notifies only by open id; any other name is plain text. */
function mentionOf(reviewer: string): string {
  return /^@ou_\w+$/.test(reviewer) ? `<at id=${reviewer.slice(1)}></at>` : escaped(reviewer);
}

/** The key is the time and the secret, and the message is empty. */
function signature(secret: string, now: Date): { timestamp: string; sign: string } {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  return { timestamp, sign: createHmac("sha256", `${timestamp}\n${secret}`).digest("base64") };
}

function escaped(text: string): string {
  return oneLine(text, 300).replace(/[&<>*~[\]()#:_`"\\]/g, entity);
}
