import { isTestPath } from "@ocrl/code";
import { inLocale, type Locale, type Phrase, type Severity } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import type { Secret } from "./secret.ts";

interface SecretRule {
  severity: Severity;
  confidence: number;
  message: Phrase;
  reason: Phrase;
  suggestion: Phrase;
}

const REASON = {
  en: "Everyone who can read the repository or its history can use it.",
  zh: "任何能读取仓库或其历史的人都可以使用它。",
};
const SUGGESTION = {
  en: "Read it from the environment or a secret store, and revoke this one.",
  zh: "改为从环境变量或密钥管理服务读取，并吊销现有的值。",
};

export const SECRET_RULES: Record<Secret["rule"], SecretRule> = {
  secret: {
    severity: "error",
    confidence: 0.95,
    message: {
      en: "A secret key or token ($LABEL) is written into the file.",
      zh: "文件中写入了密钥或令牌（$LABEL）。",
    },
    reason: REASON,
    suggestion: SUGGESTION,
  },
  "private-key": {
    severity: "error",
    confidence: 0.95,
    message: { en: "A private key is written into the file.", zh: "文件中写入了私钥。" },
    reason: REASON,
    suggestion: SUGGESTION,
  },
  "hardcoded-credential": {
    severity: "warning",
    confidence: 0.7,
    message: { en: "A credential ($LABEL) is hard-coded.", zh: "凭据（$LABEL）被硬编码。" },
    reason: REASON,
    suggestion: SUGGESTION,
  },
};

/** Tests make up passwords and keep keys for their own servers; only an issued token is as grave there. */
export function candidateOf({ rule, label }: Secret, path: string, line: number, locale: Locale): Candidate[] {
  if (rule === "hardcoded-credential" && isTestPath(path)) return [];
  const { severity, confidence, message, reason, suggestion } = SECRET_RULES[rule];
  return [
    {
      pass: "rules",
      rule,
      path,
      line,
      severity: rule === "private-key" && isTestPath(path) ? "warning" : severity,
      confidence,
      message: inLocale(message, locale).replace("$LABEL", label),
      why: inLocale(reason, locale),
      suggestion: inLocale(suggestion, locale),
    },
  ];
}
