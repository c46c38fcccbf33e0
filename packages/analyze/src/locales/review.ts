// What a review says of itself, in its notices and its coverage.
import type { Locale } from "@ocrl/contracts";

const en = {
  outOfBudget: (units: number, pass: string): string =>
    `the budget ran out; ${pass} did not read ${units} of its units`,
  modelFailed: (pass: string, cause: string): string => `the model failed in ${pass}: ${cause}`,
  limitReached: (pass: string, limit: string): string => `the ${pass} pass stopped at its limit of ${limit}`,
  noPass: "none of the chosen passes reads this kind of file",
  textOnly: "no pass reads this file as code, so it got secret scanning and text rules alone",
  noRepository: "The rest of the repository was not at hand, so only the diff was read.",
  risk: {
    error: "has a serious finding",
    findings: "has findings",
    sensitive: "concerns security, money or stored data",
    commands: "changes queries or commands",
    concurrency: "changes concurrency or transactions",
    condition: "removes or rewrites a condition",
    size: "changes over 200 lines",
  },
};

const zh: ReviewMessages = {
  outOfBudget: (units, pass) => `时间预算已用尽；${pass} 有 ${units} 个单元未读`,
  modelFailed: (pass, cause) => `模型在 ${pass} 中失败：${cause}`,
  limitReached: (pass, limit) => `${pass} 检查已达上限（${limit}）而停止`,
  noPass: "所选检查均不读取此类文件",
  textOnly: "没有检查能将此文件作为代码读取，因此仅做了密钥扫描和文本规则检查",
  noRepository: "无法读取仓库的其余部分，仅审查了差异本身。",
  risk: {
    error: "存在严重问题",
    findings: "存在问题",
    sensitive: "涉及安全、资金或存储的数据",
    commands: "修改了查询或命令",
    concurrency: "修改了并发或事务",
    condition: "删除或改写了条件",
    size: "改动超过 200 行",
  },
};

export type ReviewMessages = typeof en;

export const REVIEW_MESSAGES: Record<Locale, ReviewMessages> = { en, zh };
