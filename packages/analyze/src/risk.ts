import { type FileChange, isTestPath } from "@ocrl/code";
import { type Finding, inLocale, isAtLeast, type Locale, type Phrase, type Risk } from "@ocrl/contracts";

interface Signal {
  weight: number;
  reason: Phrase;
  applies(file: FileChange, changedText: string, findings: readonly Pick<Finding, "severity">[]): boolean;
}

const MANY_LINES = 200;
const FINDING_SIGNALS: readonly Signal[] = [
  {
    weight: 4,
    reason: { en: "has a serious finding", zh: "存在严重问题" },
    applies: (_, __, findings) => findings.some(({ severity }) => severity === "error"),
  },
  {
    weight: 2,
    reason: { en: "has findings", zh: "存在问题" },
    applies: (_, __, findings) => findings.some(({ severity }) => isAtLeast(severity, "warning")),
  },
];
const CODE_SIGNALS: readonly Signal[] = [
  {
    weight: 2,
    reason: { en: "concerns security, money or stored data", zh: "涉及安全、资金或存储的数据" },
    applies: ({ path }) =>
      /auth(?!ors?\b)|login|session|passw|crypt|secur|permission|payment|billing|invoice|migrat/i.test(path),
  },
  {
    weight: 1,
    reason: { en: "changes queries or commands", zh: "修改了查询或命令" },
    applies: (_, text) => /\b(SELECT|INSERT|UPDATE|DELETE) |\b(exec|execute|query|spawn|system|popen)\w*\(/.test(text),
  },
  {
    weight: 1,
    reason: { en: "changes concurrency or transactions", zh: "修改了并发或事务" },
    applies: (_, text) => /mutex|\b(un)?lock\b|synchronized|atomic|thread|transaction|\bgo func/i.test(text),
  },
  {
    weight: 1,
    reason: { en: "removes or rewrites a condition", zh: "删除或改写了条件" },
    applies: ({ hunks }) =>
      hunks.some((hunk) =>
        hunk.some(({ kind, text }) => kind === "removed" && /^\W*(else )?(if|elif|while)\b/.test(text)),
      ),
  },
  {
    weight: 1,
    reason: { en: `changes over ${MANY_LINES} lines`, zh: `改动超过 ${MANY_LINES} 行` },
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
    reasons: signals.map(({ reason }) => inLocale(reason, locale)),
    weight: weight + (isProduct ? 0.5 : 0),
  };
}
