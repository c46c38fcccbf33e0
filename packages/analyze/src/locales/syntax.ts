import type { SyntaxFault } from "@ocrl/code";
import type { Locale } from "@ocrl/contracts";

type Details = Record<SyntaxFault["kind"], (text: string) => string>;

const en = {
  rule: {
    message: "The file does not parse.",
    reason: "Whatever compiles, loads or renders it fails, or misreads it.",
  },
  invalid: (format: string, detail: string): string => `This is not valid ${format}: ${detail}.`,
  details: {
    parser: (words) => words,
    unclosed: (token) => `\`${token}\` is never closed`,
    unopened: (token) => `\`${token}\` closes nothing`,
    missing: (token) => `\`${token}\` is missing`,
    output: (word) => `text stands before \`<?php\`, and \`${word}\` must come first`,
  } satisfies Details as Details,
};

const zh: typeof en = {
  rule: { message: "该文件无法解析。", reason: "编译、加载或渲染它的程序会失败，或错误地理解它。" },
  invalid: (format, detail) => `这不是有效的 ${format}：${detail}。`,
  details: {
    parser: (words) => words,
    unclosed: (token) => `\`${token}\` 没有闭合`,
    unopened: (token) => `\`${token}\` 没有对应的起始标记`,
    missing: (token) => `缺少 \`${token}\``,
    output: (word) => `\`<?php\` 之前有文本，而 \`${word}\` 必须位于最前`,
  },
};

export const SYNTAX_MESSAGES: Record<Locale, typeof en> = { en, zh };
