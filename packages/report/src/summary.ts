import { indexBy, type Summary, type SummaryItem, sharedEnds } from "@ocrl/contracts";
import { someOf } from "./headline.ts";
import type { Words } from "./locales/index.ts";
import { clip, fitting } from "./markup/text.ts";
import type { Report } from "./report.ts";

export interface SummaryLine {
  label: string;
  /** Plain text, in which `backticks` may quote code. */
  text: string;
}

const TOPICS = ["dependencies", "routes", "database", "settings", "signatures", "tests"] as const;
const CHANGES = ["removed", "changed", "added"] as const;
/** For each kind of change within a topic. */
const NAMES_BYTES = 130;
const MAX_NAME = 70;
const MAX_FILES = 6;
/** Two files need no guide. */
const MIN_ORDERED = 3;

type Topic = (typeof TOPICS)[number];

/** The model's account, if any, and then a line for each topic that applies. */
export function summaryLines(report: Report): SummaryLine[] {
  const { words, review } = report;
  const summary = summaryOf(report);
  const { text, untested = [], left_out: leftOut = [], reading_order: order = [] } = summary;
  const nameOf = fileNamer(review.coverage.map(({ path }) => path));
  const files = (paths: string[], most: number): string => someOrAll(paths.map(nameOf).map(quoted), words, most);
  const named = (items: SummaryItem[], topic: Topic): string => {
    const names = [...new Set(items.map((item) => describe(item, topic)))];
    // As many as fit a line, and at least one.
    return someOrAll(names, words, Math.max(fitting(names, String, NAMES_BYTES).length, 1));
  };
  return [
    { label: words.summary.byModel, text: text ?? "" },
    ...topicLines(summary, words, named),
    { label: words.summary.untested, text: files(untested, MAX_FILES / 2) },
    { label: words.summary.readingOrder, text: order.length >= MIN_ORDERED ? files(order, MAX_FILES) : "" },
    { label: words.summary.leftOut, text: files(leftOut, MAX_FILES / 2) },
  ].filter((line) => line.text !== "");
}

/** For a report that may quote no code. */
export function summaryCounts(report: Report): SummaryLine[] {
  return topicLines(summaryOf(report), report.words, ({ length }) => String(length));
}

/** One more name takes no more room than saying that there is one. */
function someOrAll(names: string[], words: Words, most: number): string {
  return someOf(names, words, names.length === most + 1 ? names.length : most);
}

function summaryOf({ review, showsSummary }: Report): Summary {
  return (showsSummary && review.summary) || {};
}

function topicLines(
  summary: Summary,
  words: Words,
  draw: (items: SummaryItem[], topic: Topic) => string,
): SummaryLine[] {
  return TOPICS.flatMap((topic) => {
    const parts = CHANGES.flatMap((change) => {
      const items = summary[topic]?.filter((item) => item.change === change) ?? [];
      return items.length > 0 ? `${words.summary[change]} ${draw(items, topic)}` : [];
    });
    return parts.length > 0 ? { label: words.summary[topic], text: words.summary.parts(parts) } : [];
  });
}

function describe({ change, name, before, after }: SummaryItem, topic: Topic): string {
  const isPair = change === "changed" && before !== undefined && after !== undefined;
  if (topic === "signatures" && isPair) {
    const [was = "", is = ""] = withoutSharedParts(before, after);
    return `${quoted(name + was)} → ${quoted(is)}`;
  }
  const version = topic === "dependencies" ? (isPair ? `${before} → ${after}` : after) : undefined;
  return version ? `${quoted(name)} ${version}` : quoted(name);
}

/** In a long signature, only what differs. */
function withoutSharedParts(before: string, after: string): string[] {
  if (before.length + after.length <= MAX_NAME) return [before, after];
  const partsOf = (signature: string) => {
    const [, parameters = "", result = ""] = /^\((.*?)\)(: .*)?$/s.exec(signature) ?? [];
    return { parameters: parameters.replace(/^\{ | \}$/g, "").split(", "), result };
  };
  const [was, is] = [partsOf(before), partsOf(after)];
  const [head, tail] = sharedEnds(was.parameters, is.parameters);
  return [was, is].map(({ parameters, result }) => {
    const own = parameters.slice(head, parameters.length - tail);
    const shown = own.length > 0 ? [head > 0 && "…", ...own, tail > 0 && "…"].filter(Boolean) : ["…"];
    return `(${shown.join(", ")})${was.result === is.result ? "" : result}`;
  });
}

/** A file goes by its name, or by as much of its path as tells it from the others. */
function fileNamer(paths: string[]): (path: string) => string {
  const endingsOf = (path: string): string[] =>
    path.split("/").map((_, index, parts) => parts.slice(-1 - index).join("/"));
  const sharing = indexBy(paths, endingsOf);
  const isTelling = (ending: string): boolean =>
    (sharing.get(ending)?.length ?? 0) <= 1 &&
    !/^(?:index|route|page|lib|main|mod|__init__|migration)\.\w+$/.test(ending);
  return (path) => endingsOf(path).find(isTelling) ?? path;
}

function quoted(text: string): string {
  return `\`${clip(text, MAX_NAME).replaceAll("`", "'")}\``;
}
