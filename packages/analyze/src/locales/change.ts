import type { Evidence, Locale } from "@ocrl/contracts";

interface Words {
  message: string;
  suggestion?: string;
}

type Places = readonly Evidence[];

/** How a call that suited a function's old parameters fails to suit its new ones. */
type Mismatch = "arguments" | "order" | "await";

const firstOf = ([first]: Places): string => `\`${first?.path}:${first?.line}\``;
export const at = (places: Places): string =>
  firstOf(places) + (places.length > 1 ? ` and ${places.length - 1} more` : "");
export const zhAt = (places: Places): string => firstOf(places) + (places.length > 1 ? ` 等 ${places.length} 处` : "");

const en = {
  rules: {
    "stale-reference": {
      message: "A definition was removed or renamed, and is still used.",
      reason: "Each use that is left fails to compile, or fails when it runs.",
    },
    "stale-call": {
      message: "A function's parameters changed, and a call still suits the old ones.",
      reason: "The call fails, or passes its values to the wrong parameters.",
    },
    "stale-twin": {
      message: "A constant changed, and a copy of it keeps the old value.",
      reason: "Code that relied on the two being equal now disagrees.",
    },
    "undone-fix": {
      message: "This edit reverses an earlier bug fix.",
      reason: "The bug comes back, unless something else now prevents it.",
    },
    "dependency-downgrade": {
      message: "A dependency is pinned to an older version.",
      reason: "The fixes in between are given up.",
    },
    "accepted-fix": {
      message: "The team has accepted a fix for this code before.",
      reason: "The same code most likely has the same fault.",
    },
  },
  staleReference: (name: string, successor: string | undefined, places: Places): Words => ({
    message: successor
      ? `\`${name}\` is now \`${successor}\`, but the old name is still used at ${at(places)}.`
      : `\`${name}\` is removed, but is still used at ${at(places)}.`,
    suggestion: "Update each use, or keep the old name as an alias.",
  }),
  staleCall: (mismatch: Mismatch, name: string, places: Places): Words => ({
    message: {
      arguments: `\`${name}\` now takes other parameters, but is still given the old arguments at ${at(places)}.`,
      order: `The parameters of \`${name}\` have moved, but the arguments are still in the old places at ${at(places)}.`,
      await: `\`${name}\` is now asynchronous, but is still called without being awaited at ${at(places)}.`,
    }[mismatch],
    suggestion: "Update each call.",
  }),
  twin: (name: string, from: string, to: string, places: Places): Words => ({
    message: `\`${name}\` changes from \`${from}\` to \`${to}\`, but the old value still stands at ${at(places)}.`,
    suggestion: "If they must agree, change both, or define the value once.",
  }),
  undoneFix: (commit: string, subject: string): Words => ({
    message: `This undoes the fix in commit ${commit}, "${subject}".`,
    suggestion: `Read \`git show ${commit}\`, and keep the fix unless its bug can no longer happen.`,
  }),
  downgrade: (name: string, from: string, to: string): Words => ({
    message: `\`${name}\` is downgraded from ${from} to ${to}, which gives up the fixes in between.`,
    suggestion: `Keep ${from}, unless the older version is needed; a merge often brings one back by accident.`,
  }),
  acceptedFix: (path: string): Words => ({ message: `The team has accepted a fix for this code before, in ${path}.` }),
};

const zh: typeof en = {
  rules: {
    "stale-reference": {
      message: "某个定义已被删除或改名，却仍在使用。",
      reason: "遗留的使用处会编译失败，或在运行时出错。",
    },
    "stale-call": {
      message: "函数的参数已改变，而调用仍按旧参数书写。",
      reason: "该调用会失败，或把值传给错误的参数。",
    },
    "stale-twin": { message: "常量已改变，而它的副本仍是旧值。", reason: "依赖两者相等的代码不再一致。" },
    "undone-fix": { message: "此处的改动撤销了先前的缺陷修复。", reason: "除非另有措施，否则该缺陷会再次出现。" },
    "dependency-downgrade": { message: "依赖被固定到了更旧的版本。", reason: "其间的修复将随之丢失。" },
    "accepted-fix": { message: "团队曾接受过对这段代码的修复。", reason: "相同的代码很可能有相同的缺陷。" },
  },
  staleReference: (name, successor, places) => ({
    message: successor
      ? `\`${name}\` 已改名为 \`${successor}\`，但 ${zhAt(places)} 仍在使用旧名称。`
      : `\`${name}\` 已被删除，但 ${zhAt(places)} 仍在使用它。`,
    suggestion: "更新每一处使用，或保留旧名称作为别名。",
  }),
  staleCall: (mismatch, name, places) => ({
    message: {
      arguments: `\`${name}\` 的参数已改变，但 ${zhAt(places)} 仍按旧参数调用。`,
      order: `\`${name}\` 的参数位置已改变，但 ${zhAt(places)} 仍按旧位置传参。`,
      await: `\`${name}\` 已改为异步，但 ${zhAt(places)} 调用时仍未等待其结果。`,
    }[mismatch],
    suggestion: "更新每一处调用。",
  }),
  twin: (name, from, to, places) => ({
    message: `\`${name}\` 由 \`${from}\` 改为 \`${to}\`，但 ${zhAt(places)} 仍是旧值。`,
    suggestion: "若两处必须一致，请一并修改，或只定义一次。",
  }),
  undoneFix: (commit, subject) => ({
    message: `此处撤销了提交 ${commit}（“${subject}”）中的修复。`,
    suggestion: `请查看 \`git show ${commit}\`；除非该缺陷已不可能再发生，否则请保留修复。`,
  }),
  downgrade: (name, from, to) => ({
    message: `\`${name}\` 由 ${from} 降级到 ${to}，其间的修复将随之丢失。`,
    suggestion: `除非确实需要旧版本，请保留 ${from}；合并时常会误带回旧版本。`,
  }),
  acceptedFix: (path) => ({ message: `团队曾在 ${path} 中接受过对这段代码的修复。` }),
};

export type ChangeMessages = typeof en;

/** What the change pass says. */
export const CHANGE_MESSAGES: Record<Locale, ChangeMessages> = { en, zh };
