import { type FileChange, isTestPath } from "@ocrl/code";
import { type Finding, isAtLeast, type Locale, type Risk } from "@ocrl/contracts";
import { REVIEW_MESSAGES, type ReviewMessages } from "./locales/review.ts";

interface Signal {
  weight: number;
  reason: keyof ReviewMessages["risk"];
  applies(file: FileChange, changedText: string, findings: readonly Pick<Finding, "severity">[]): boolean;
}

const MANY_LINES = 200;
const FINDING_SIGNALS: readonly Signal[] = [
  {
    weight: 4,
    reason: "error",
    applies: (_, __, findings) => findings.some(({ severity }) => severity === "error"),
  },
  {
    weight: 2,
    reason: "findings",
    applies: (_, __, findings) => findings.some(({ severity }) => isAtLeast(severity, "warning")),
  },
];
const CODE_SIGNALS: readonly Signal[] = [
  {
    weight: 2,
    reason: "sensitive",
    applies: ({ path }) =>
      /auth(?!ors?\b)|login|session|passw|crypt|secur|permission|payment|billing|invoice|migrat/i.test(path),
  },
  {
    weight: 1,
    reason: "commands",
    applies: (_, text) => /\b(SELECT|INSERT|UPDATE|DELETE) |\b(exec|execute|query|spawn|system|popen)\w*\(/.test(text),
  },
  {
    weight: 1,
    reason: "concurrency",
    applies: (_, text) => /mutex|\b(un)?lock\b|synchronized|atomic|thread|transaction|\bgo func/i.test(text),
  },
  {
    weight: 1,
    reason: "condition",
    applies: ({ hunks }) =>
      hunks.some((hunk) =>
        hunk.some(({ kind, text }) => kind === "removed" && /^\W*(else )?(if|elif|while)\b/.test(text)),
      ),
  },
  {
    weight: 1,
    reason: "size",
    applies: ({ added, removed }) => added.size + removed.size > MANY_LINES,
  },
];

/** `weight` orders the model's work. Tests and text that is no code count only for their findings. */
export function riskOf(
  file: FileChange,
  findings: readonly Pick<Finding, "severity">[],
  locale: Locale,
): Risk & { weight: number } {
  const isProduct = file.after.language !== undefined && !isTestPath(file.path);
  const text = isProduct
    ? file.hunks
        .flat()
        .flatMap(({ kind, text }) => (kind === "context" ? [] : text))
        .join("")
    : "";
  const signals = [...FINDING_SIGNALS, ...(isProduct ? CODE_SIGNALS : [])].filter(({ applies }) =>
    applies(file, text, findings),
  );
  const weight = signals.reduce((total, signal) => total + signal.weight, 0);
  return {
    level: weight >= 4 ? "high" : weight >= 2 ? "medium" : "low",
    reasons: signals.map(({ reason }) => REVIEW_MESSAGES[locale].risk[reason]),
    weight: weight + (isProduct ? 0.5 : 0),
  };
}

/** The riskiest first. */
export function byRisk(files: readonly FileChange[]): FileChange[] {
  return files
    .map((file) => ({ file, ...riskOf(file, [], "en") }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ file }) => file);
}
