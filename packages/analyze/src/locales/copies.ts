import type { Evidence, Locale } from "@ocrl/contracts";
import { at, zhAt } from "./change.ts";
import { quote } from "./quote.ts";

export type Repeated = "key" | "case" | "condition" | "value";

const en = {
  rules: {
    "unadapted-copy": {
      message: "A copy renames a word everywhere but in one place.",
      reason: "There it still works on what the original does.",
    },
    "duplicate-key": {
      message: "A key, a case or a condition stands twice in one table or chain.",
      reason: "One of the two has no effect.",
    },
    "overwritten-value": {
      message: "The same key is set twice in a row.",
      reason: "The second value replaces the first.",
    },
  },
  unadapted: (kept: string, from: string, to: string, places: readonly Evidence[]) => ({
    message: `${quote(kept)} was not adapted in this copy of ${at(places)}, in which ${quote(from)} became ${quote(to)}.`,
    suggestion: "Rename it in the same way.",
  }),
  repeated: (kind: Repeated, name: string, line: number) => ({
    message: {
      key: `The key ${quote(name)} is also on line ${line}, and only the later value is kept.`,
      case: `The case ${quote(name)} is also on line ${line}, so the later one never runs.`,
      condition: `The condition ${quote(name)} is also on line ${line}, so the later branch never runs.`,
      value: `${quote(name)} is also set on line ${line}, and the second value replaces the first.`,
    }[kind],
    suggestion: "Correct one of the two, or merge them.",
  }),
};

const zh: typeof en = {
  rules: {
    "unadapted-copy": { message: "复制的代码改了名称，却漏掉一处。", reason: "该处操作的仍是原代码的对象。" },
    "duplicate-key": { message: "同一张表或同一串分支中，键、case 或条件出现了两次。", reason: "其中一处不起作用。" },
    "overwritten-value": { message: "同一个键被连续设置了两次。", reason: "第二个值会覆盖第一个。" },
  },
  unadapted: (kept, from, to, places) => ({
    message: `这段代码复制自 ${zhAt(places)}，其中 ${quote(from)} 已改成 ${quote(to)}，而 ${quote(kept)} 没有改。`,
    suggestion: "按同样的方式改名。",
  }),
  repeated: (kind, name, line) => ({
    message: {
      key: `键 ${quote(name)} 也出现在第 ${line} 行，只有后一个值会保留。`,
      case: `case ${quote(name)} 也出现在第 ${line} 行，后一个永远不会执行。`,
      condition: `条件 ${quote(name)} 也出现在第 ${line} 行，后一个分支永远不会执行。`,
      value: `${quote(name)} 在第 ${line} 行也被设置，第二个值会覆盖第一个。`,
    }[kind],
    suggestion: "改正其中一处，或将两处合并。",
  }),
};

export type CopyMessages = typeof en;

/** What the checks of copies say. */
export const COPY_MESSAGES: Record<Locale, CopyMessages> = { en, zh };
