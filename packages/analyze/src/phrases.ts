import type { Locale } from "@ocrl/contracts";

const en = {
  outOfBudget: (units: number, pass: string): string =>
    `the budget ran out; ${pass} did not read ${units} of its units`,
  modelFailed: (pass: string, cause: string): string => `the model failed in ${pass}: ${cause}`,
  noPass: "none of the chosen passes reads this kind of file",
  longLines: "the model does not read lines this long",
  passFails: (pass: string, model: string): string => `The ${pass} pass is off: ${model} did not pass its calibration.`,
  passUnproven: (pass: string, model: string): string =>
    `The ${pass} pass is off: ${model} is under 7B parameters and has not proved itself.`,
  cautious: (model: string): string =>
    `Thresholds are cautious: ${model} has no conclusive profile. \`ocrl analyze --calibrate\` measures one.`,
  fellBack: (large: string, small: string, cause: string): string => `${small} took over from ${large}: ${cause}.`,
  deadSource: (file: string): string => `The knowledge source ${file} is missing or holds no check.`,
  tooLarge: "The change is so large that the change pass compared only a part of it with the rest of the repository.",
  noRepository: "The rest of the repository was not at hand, so only the diff was read.",
};

const zh: typeof en = {
  outOfBudget: (units, pass) => `时间预算已用尽；${pass} 有 ${units} 个单元未读`,
  modelFailed: (pass, cause) => `模型在 ${pass} 中失败：${cause}`,
  noPass: "所选检查均不读取此类文件",
  longLines: "模型不读取过长的行",
  passFails: (pass, model) => `${pass} 检查已关闭：${model} 未通过校准。`,
  passUnproven: (pass, model) => `${pass} 检查已关闭：${model} 参数不足 7B，且尚未证明其能力。`,
  cautious: (model) => `阈值较保守：${model} 没有明确的校准结果。可运行 \`ocrl analyze --calibrate\`。`,
  fellBack: (large, small, cause) => `${small} 已接替 ${large}：${cause}。`,
  deadSource: (file) => `知识来源 ${file} 不存在或不含检查项。`,
  tooLarge: "改动过大，change 检查仅将其中一部分与仓库的其余部分作了比较。",
  noRepository: "无法读取仓库的其余部分，仅审查了差异本身。",
};

export type Phrases = typeof en;

/** What a review says of itself, in its notices and its coverage. */
export const PHRASES: Record<Locale, Phrases> = { en, zh };
