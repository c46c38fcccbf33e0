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
  howToWiden: "To review edits and new files that are not staged, add --worktree.",
  nothingChanged: "Nothing to review: no changes",
  allSkipped: (n: number) => `Nothing was reviewed: ${files(n)} changed, all skipped`,
  clean: (n: number) => `No findings in ${files(n)}`,
  found: (tally: string, n: number) => `${tally} in a change of ${files(n)}`,
  foundInTree: (tally: string, n: number) => `${tally} in ${files(n)}`,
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
  summary: {
    title: "What changed",
    byModel: "In the model's words",
    dependencies: "Dependencies",
    routes: "Routes",
    database: "Schema",
    settings: "Settings",
    signatures: "Public signatures",
    tests: "Tests",
    untested: "No test changed for",
    leftOut: "Not summarised",
    readingOrder: "Read in this order",
    added: "added",
    removed: "removed",
    changed: "changed",
    parts: (parts: string[]) => parts.join("; "),
  },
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
  folded: (tally: string, doubts: number) =>
    `Folded away: ${tally}${doubts > 0 ? `, with ${count(doubts, "possible defect")} that the model was not sure of` : ""}`,
  howToUnfold: "To see them, add --show-info.",
  alreadyPosted: (n: number) => `${count(n, "finding")} already posted.`,
  fixesLeftOut: (n: number) =>
    `Left out the fix of ${count(n, "finding")}: it overlaps another or does not fit the code.`,
  howToDismiss: "If a finding is wrong, add --dismiss ID, or walk them all with --triage.",
  howToFix: "To make the fixes, add --format patch | git apply",
  finishReview: (hasModel: boolean) =>
    `Mend the cause${hasModel ? " (often a small --budget)" : ""} and run it again, or pass --allow-incomplete.`,

  findings: "Findings",
  files: "Files",
  diffsLeftOut: "Some diffs are left out, to keep this page small.",
  filter: "Filter by path, rule or text",

  replay: {
    columns: ["rule", "severity", "commits", "findings", "latest"],
    outcome: (n: number, errors: number, warnings: number) =>
      `Of ${count(n, "commit")}, ${errors} would have been stopped, or ${warnings} with --fail-on warning`,
    silent: (n: number, own: string) => `${count(n, "rule")} never fired${own && `, among them your ${own}`}.`,
    howToSee: "To see a commit's findings, run: ocrl review COMMIT",
  },

  triage: {
    ask: (hasPatch: boolean) => `${hasPatch ? "[p]atch, " : ""}[a]ccept, [d]ismiss, rule [o]ff, [s]kip or [q]uit? `,
    reason: "Reason: ",
    where: (rule: string, path: string) => `Switch ${rule} off for which file, folder or glob? [${path}] `,
    elsewhere: (path: string) => `That does not cover ${path}. Count it from the repository's root.`,
    switchedOff: (rule: string, glob: string, file: string) =>
      `Switched ${rule} off for ${glob} in ${file}; commit it to share.`,
    patched: (path: string) => `Patched ${path} in the working tree.`,
    stale: (path: string) => `Not patched: these lines of ${path} have changed since the review.`,
  },
  recorded: (n: number, file: string) => `Recorded ${count(n, "verdict")} in ${file}; commit it to share.`,
};

export type Words = typeof en;
