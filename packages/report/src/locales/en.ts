import type { Risk, Severity } from "@ocrl/contracts";

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
const files = (n: number): string => count(n, "file");

export const en = {
  severity: { error: "error", warning: "warning", info: "info" } as Record<Severity, string>,
  risk: { low: "low", medium: "medium", high: "high" } as Record<Risk["level"], string>,
  skipReasons: { filtered: "filtered: git stores it through a clean filter, which ocrl does not run" } as Record<
    string,
    string
  >,
  tally: (n: number, word: string) => (word === "error" || word === "warning" ? count(n, word) : `${n} ${word}`),
  list: (items: string[]) => items.join(", "),

  nothingStaged: "Nothing to review: nothing is staged",
  nothingChanged: "Nothing to review: no changes",
  allSkipped: (n: number) => `Nothing was reviewed: ${files(n)} changed, all skipped`,
  clean: (n: number) => `No findings in ${files(n)}`,
  found: (tally: string, n: number) => `${tally} in a change of ${files(n)}`,
  incomplete: "Incomplete review",
  unreviewedCount: (n: number, total: number) => `${n} of ${files(total)} not fully read`,
  skippedCount: (n: number) => `${files(n)} skipped`,
  suppressedCount: (n: number) => `${n} suppressed`,
  textOnlyCount: (n: number) => `${count(n, "source file")} got text checks alone`,
  selfSuppressedCount: (n: number) => `${n} suppressed by this change itself`,
  loosenedNote: "this change loosens the review",
  caveatsNote: "not everything could be read",
  noModel: "no model ran",

  automated: "This is an automated review. It can be wrong, and it does not replace a human one.",
  mention: (reviewer: string) => `${reviewer}, please take a look.`,
  passes: (names: string) => `passes: ${names}`,
  model: (name: string) => `model: ${name}`,
  server: (url: string, model: string) => `server: ${model} at ${url}`,
  summary: "Summary, written by the model",
  confidence: (percent: number) => `confidence ${percent}%`,
  why: "Why",
  fix: "Fix",
  source: "Source",
  removed: "removed",

  loosened: "Loosened by this change",
  hid: (what: string, items: string) => `${what}, which hid ${items}`,
  caveats: "Not read, or not read for certain",
  textOnly: "Source files that got text checks alone",
  newSuppressions: "Suppressed by this change itself",
  notices: "Notices",
  unreviewed: "Not fully read",
  withoutModel: "Checked, but not read by the model",
  skipped: "Skipped",
  suppressed: "Suppressed",
  checklist: "To check by hand",
  risks: "Files that deserve a closer look",
  otherFindings: "Other findings",
  more: (n: number) => `… and ${n} more`,
  leftOut: (n: number) => `${count(n, "more finding")} left out; --format json has them all.`,
  alreadyPosted: (n: number) => `${count(n, "finding")} already posted.`,
  fixesLeftOut: (n: number) =>
    `Left out the fix of ${count(n, "finding")}: it overlaps another or does not fit the code.`,
  howToDismiss: "If a finding is wrong, add --dismiss ID, or walk them all with --triage.",
  howToFix: "To make the fixes, add --format patch | git apply",
  finishReview: "Mend the cause (often a small --budget) and run it again, or pass --allow-incomplete.",

  filter: "Filter by path, rule or text",

  triage: {
    ask: (hasPatch: boolean) => `${hasPatch ? "[p]atch, " : ""}[a]ccept, [d]ismiss, [s]kip or [q]uit? `,
    reason: "Reason: ",
    patched: (path: string) => `Patched ${path} in the working tree.`,
    stale: (path: string) => `Not patched: these lines of ${path} have changed since the review.`,
  },
  recorded: (n: number, file: string) => `Recorded ${count(n, "verdict")} in ${file}; commit it to share.`,
};

export type Words = typeof en;
