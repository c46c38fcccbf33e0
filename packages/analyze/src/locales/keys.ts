import type { Evidence, Locale } from "@ocrl/contracts";
import { at, zhAt } from "./change.ts";
import { quote } from "./quote.ts";

const KINDS = {
  key: "The key",
  route: "The route name",
  setting: "The setting",
  variable: "The environment variable",
  column: "The column",
  element: "The element id",
  translation: "The translation key",
};

export type KeyKind = keyof typeof KINDS;

const ZH_KINDS: typeof KINDS = {
  key: "键",
  route: "路由名",
  setting: "配置项",
  variable: "环境变量",
  column: "列",
  element: "元素 id",
  translation: "翻译键",
};

const en = {
  rules: {
    "stale-key": {
      message: "A key, route name, setting or column lost its last definition, and is still read.",
      reason: "The reader fails, or gets nothing, when it runs.",
    },
    "missing-translation": {
      message: "A translation key is used that does not exist.",
      reason: "The user sees the key, or nothing, in place of the text.",
    },
    "lost-placeholder": {
      message: "A translation lacks a placeholder of its original.",
      reason: "The value is never shown in that language.",
    },
    "misspelt-string": {
      message: "A string that is compared or looked up is one slip away from a common one.",
      reason: "It never matches.",
    },
    "query-parameters": {
      message: "A query's placeholders do not fit its values.",
      reason: "The database refuses the query, or binds the wrong values.",
    },
  },
  stale: (kind: KeyKind, name: string, places: readonly Evidence[]) => ({
    message: `${KINDS[kind]} ${quote(name)} is no longer defined, but is still read at ${at(places)}.`,
    suggestion: "Update each reader, or keep the definition.",
  }),
  missingTranslation: (key: string) => ({
    message: `The translation key ${quote(key)} does not exist.`,
    suggestion: "Add it to the translations, or correct the key.",
  }),
  lostPlaceholder: (key: string, name: string, original: string) => ({
    message: `The translation of ${quote(key)} lacks the placeholder ${quote(name)}, which ${quote(original)} has.`,
    suggestion: "Write the placeholder as the original does.",
  }),
  misspelt: (written: string, meant: string, count: number) => ({
    message: `${quote(written)} stands nowhere else, and looks like a misspelling of ${quote(meant)}, which is used ${count} times.`,
    suggestion: `Write ${quote(meant)}.`,
  }),
  parameterCount: (wanted: number, given: number) => ({
    message: `The number of this query's placeholders is ${wanted}, but that of its values is ${given}.`,
    suggestion: "Pass one value for each placeholder.",
  }),
  skippedParameter: (gap: number, highest: number) => ({
    message: `This query has the placeholder \`$${highest}\` but no \`$${gap}\`, so its numbers do not match its arguments.`,
    suggestion: "Renumber the placeholders from `$1`, in the order of the arguments.",
  }),
};

const zh: typeof en = {
  rules: {
    "stale-key": {
      message: "键、路由名、配置项或列已没有定义，却仍被读取。",
      reason: "读取处在运行时会出错，或取不到值。",
    },
    "missing-translation": { message: "使用了不存在的翻译键。", reason: "用户看到的将是键名或空白，而不是文本。" },
    "lost-placeholder": { message: "译文缺少原文中的占位符。", reason: "该语言下这个值永远不会显示。" },
    "misspelt-string": { message: "用于比较或查找的字符串与常用的写法仅有一处之差。", reason: "它永远不会匹配。" },
    "query-parameters": { message: "查询的占位符与传入的值不符。", reason: "数据库会拒绝该查询，或绑定错误的值。" },
  },
  stale: (kind, name, places) => ({
    message: `${ZH_KINDS[kind]} ${quote(name)} 已不再有定义，但 ${zhAt(places)} 仍在读取它。`,
    suggestion: "更新每一处读取，或保留该定义。",
  }),
  missingTranslation: (key) => ({
    message: `翻译键 ${quote(key)} 不存在。`,
    suggestion: "把它加入翻译文件，或改正键名。",
  }),
  lostPlaceholder: (key, name, original) => ({
    message: `${quote(key)} 的译文缺少占位符 ${quote(name)}，而 ${quote(original)} 中有它。`,
    suggestion: "按原文的写法保留该占位符。",
  }),
  misspelt: (written, meant, count) => ({
    message: `${quote(written)} 仅在此处出现，像是 ${quote(meant)}（出现 ${count} 次）的笔误。`,
    suggestion: `改为 ${quote(meant)}。`,
  }),
  parameterCount: (wanted, given) => ({
    message: `该查询有 ${wanted} 个占位符，却传入了 ${given} 个值。`,
    suggestion: "为每个占位符各传一个值。",
  }),
  skippedParameter: (gap, highest) => ({
    message: `该查询有占位符 \`$${highest}\` 却没有 \`$${gap}\`，编号与参数对不上。`,
    suggestion: "按参数顺序从 `$1` 起重新编号。",
  }),
};

export type KeyMessages = typeof en;

/** What the checks of keys say. */
export const KEY_MESSAGES: Record<Locale, KeyMessages> = { en, zh };
