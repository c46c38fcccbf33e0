import type { Settings } from "@ocrl/config";
import type { Finding, ReviewDocument } from "@ocrl/contracts";
import type { Words } from "./locales/index.ts";

/** All that a format may depend on. */
export interface Report {
  review: ReviewDocument;
  settings: Settings;
  words: Words;
  allowsIncomplete: boolean;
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

/** The findings that a report for people may show. Totals and the exit code still count them all. */
export function shownFindings({ review, settings }: Report): Finding[] {
  return review.findings.slice(0, settings.max_issues);
}

/** The account to call in, as `@name`, when there is something to look at. */
export function reviewerOf({ review, settings }: Report): string | undefined {
  return review.findings.length > 0 ? settings.reviewer?.replace(/^@?/, "@") : undefined;
}
