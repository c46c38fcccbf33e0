import type { Summary, SummaryItem } from "@ocrl/contracts";
import { someOf } from "./headline.ts";
import type { Words } from "./locales/index.ts";
import { clip } from "./markup/text.ts";
import type { Report } from "./report.ts";

export interface SummaryLine {
  label: string;
  /** Plain text, in which `backticks` may quote code. */
  text: string;
}

const TOPICS = ["dependencies", "routes", "database", "settings", "signatures", "tests"] as const;
const CHANGES = ["removed", "changed", "added"] as const;
/** For each kind of change within a topic. */
const MAX_NAMED = 4;
const MAX_NAME = 70;

/** The model's account, if any, and then a line for each topic that applies. */
export function summaryLines(report: Report): SummaryLine[] {
  const { words } = report;
  const summary = summaryOf(report);
  const { text, untested = [], reading_order: order = [] } = summary;
  const named = (items: SummaryItem[]): string => someOf([...new Set(items.map(describe))], words, MAX_NAMED);
  return [
    { label: words.summary.byModel, text: text ?? "" },
    ...topicLines(summary, words, named),
    { label: words.summary.untested, text: someOf(untested.map(quoted), words, MAX_NAMED) },
    { label: words.summary.readingOrder, text: someOf(order.map(quoted), words) },
  ].filter((line) => line.text !== "");
}

/** For a report that may quote no code. */
export function summaryCounts(report: Report): SummaryLine[] {
  return topicLines(summaryOf(report), report.words, ({ length }) => String(length));
}

function summaryOf({ review, showsSummary }: Report): Summary {
  return (showsSummary && review.summary) || {};
}

function topicLines(summary: Summary, words: Words, draw: (items: SummaryItem[]) => string): SummaryLine[] {
  return TOPICS.flatMap((topic) => {
    const parts = CHANGES.flatMap((change) => {
      const items = summary[topic]?.filter((item) => item.change === change) ?? [];
      return items.length > 0 ? `${words.summary[change]} ${draw(items)}` : [];
    });
    return parts.length > 0 ? { label: words.summary[topic], text: words.summary.parts(parts) } : [];
  });
}

function describe({ name, before, after }: SummaryItem): string {
  const version = before && after ? `${before} → ${after}` : (after ?? "");
  return `${quoted(clip(name, MAX_NAME))} ${version}`.trimEnd();
}

function quoted(text: string): string {
  return `\`${text.replaceAll("`", "'")}\``;
}
