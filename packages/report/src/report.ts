import type { Settings } from "@ocrl/config";
import type { Finding, ReviewDocument } from "@ocrl/contracts";
import type { Words } from "./locales/index.ts";

/** All that a format may depend on. */
export interface Report {
  review: ReviewDocument;
  settings: Settings;
  words: Words;
  allowsIncomplete: boolean;
  /** Otherwise a report for people folds `info` findings away. */
  showsInfo: boolean;
  /** A hook's output is read by the change's author, who needs no summary. */
  showsSummary: boolean;
  /** The reader's current folder, from the root. */
  folder: string;
  now: Date;
  screen: Screen;
  /** The ids that already have a comment on the pull request. */
  posted: ReadonlySet<string>;
  feishuSecret?: string;
}

export interface Screen {
  columns: number;
  color: boolean;
}

/** The findings that a report for people shows in full. Totals and the exit code still count them all. */
export function shownFindings(report: Report): Finding[] {
  return unfoldedFindings(report).slice(0, report.settings.max_issues);
}

/** Those that it would show but for its limits. */
export function unfoldedFindings({ review, showsInfo }: Report): Finding[] {
  return review.findings.filter(({ severity }) => showsInfo || severity !== "info");
}

export function foldedFindings({ review, showsInfo }: Report): Finding[] {
  return showsInfo ? [] : review.findings.filter(({ severity }) => severity === "info");
}

/** How many are folded. A model's doubt may be a real defect, so those are counted apart. */
export function foldedTitle(report: Report): string | undefined {
  const { words } = report;
  const folded = foldedFindings(report);
  const doubts = folded.filter(({ pass }) => pass === "inspect").length;
  return folded.length > 0 ? words.folded(words.tally(folded.length, words.severity.info), doubts) : undefined;
}

/** The account to call in, as `@name`, when there is something to look at. */
export function reviewerOf(report: Report): string | undefined {
  return unfoldedFindings(report).length > 0 ? report.settings.reviewer?.replace(/^@?/, "@") : undefined;
}
