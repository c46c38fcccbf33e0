// What the model passes say.
import type { SlipKind } from "@ocrl/code";
import type { Locale } from "@ocrl/contracts";

const en = {
  failed: (pass: string, model: string): string => `The ${pass} pass is off: ${model} failed its calibration.`,
  failedButNamed: (pass: string, model: string): string =>
    `${model} failed its calibration for ${pass}, which ran only because --passes names it.`,
  unproven: (pass: string, model: string): string =>
    `The ${pass} pass is off: ${model} is under 7B parameters and has not proved itself.`,
  unmeasured: (model: string): string =>
    `${model} is unmeasured: nobody has counted how often it is right. \`ocrl review --calibrate\` does.`,
  tooSlow: (model: string): string =>
    `The inspect pass is off: ${model} is not known to finish it within the budget. \`ocrl review\` runs it.`,
  fellBack: (large: string, small: string, cause: string): string => `${small} took over from ${large}: ${cause}.`,
  invented: (count: number): string =>
    `Findings of the model that quote code which is not there were dropped: ${count}.`,
  longLines: "the model does not read lines this long",
  slip: (written: string, meant: string): string => `\`${written}\` looks like a slip for \`${meant}\`.`,
  slipOdds: (meant: string, odds: string): string =>
    `Given the code around it, the model finds \`${meant}\` about ${odds} times as likely.`,
  write: (code: string): string => `Write \`${code}\``,
  slips: {
    boundary: "`<` for `<=`, or the like.",
    direction: "`<` for `>`, or the like.",
    equality: "`==` for `!=`, or the reverse.",
    relation: "`==` for `<`, or the like.",
    logic: "`&&` for `||`, or the reverse.",
    negation: "A negation too many or too few.",
    arithmetic: "`+` for `-`, or the like.",
    assignment: "`=` for `+=`, or the like.",
    number: "A wrong number.",
    boolean: "`true` for `false`, or the reverse.",
    setting: "A wrong value of an option or a table's entry.",
    offset: "A `+ 1` or `- 1` too many or too few.",
    variable: "One variable for another in scope.",
    member: "One field for another.",
    opposite: "`min` for `max`, or the like.",
    order: "Two arguments or operands swapped.",
  } satisfies Record<SlipKind, string>,
  kinds: {
    logic: "The model finds a wrong result, condition or name.",
    security: "The model finds a security hole.",
    failure: "The model finds a null, an error or a failed call mishandled.",
    state: "The model finds a leak, a missing await or a race.",
  },
  team: { check: "The model finds a breach of a check in the team's documents." },
  /** Ends inspect's instructions. */
  replyLanguage: "",
};

const zh: ModelMessages = {
  failed: (pass, model) => `${pass} 检查已关闭：${model} 未通过校准。`,
  failedButNamed: (pass, model) => `${model} 未通过 ${pass} 的校准，仅因 --passes 指定才运行。`,
  unproven: (pass, model) => `${pass} 检查已关闭：${model} 参数不足 7B，且尚未证明其能力。`,
  unmeasured: (model) => `${model} 尚未测量：其准确率未知。可运行 \`ocrl review --calibrate\`。`,
  tooSlow: (model) => `inspect 检查已关闭：无法确定 ${model} 能在时间预算内完成。可运行 \`ocrl review\`。`,
  fellBack: (large, small, cause) => `${small} 已接替 ${large}：${cause}。`,
  invented: (count) => `已丢弃 ${count} 条引用了不存在代码的模型发现。`,
  longLines: "模型不读取过长的行",
  slip: (written, meant) => `\`${written}\` 疑似笔误，可能应为 \`${meant}\`。`,
  slipOdds: (meant, odds) => `结合上下文，模型认为 \`${meant}\` 的可能性约为原写法的 ${odds} 倍。`,
  write: (code) => `改为 \`${code}\``,
  slips: {
    boundary: "`<` 与 `<=` 等边界写错。",
    direction: "`<` 与 `>` 等方向写反。",
    equality: "`==` 与 `!=` 写反。",
    relation: "`==` 与 `<` 等关系写错。",
    logic: "`&&` 与 `||` 写反。",
    negation: "多写或漏写了取反。",
    arithmetic: "`+` 与 `-` 等运算符写错。",
    assignment: "`=` 与 `+=` 等赋值写错。",
    number: "数字写错。",
    boolean: "`true` 与 `false` 写反。",
    setting: "选项或表项的值写错。",
    offset: "多写或漏写了 `+ 1` 或 `- 1`。",
    variable: "误用了作用域内的另一个变量。",
    member: "误用了另一个字段。",
    opposite: "`min` 与 `max` 等写反。",
    order: "两个参数或操作数顺序颠倒。",
  },
  kinds: {
    logic: "模型发现结果、条件或名称有误。",
    security: "模型发现安全漏洞。",
    failure: "模型发现空值、错误或调用失败处理不当。",
    state: "模型发现资源泄漏、遗漏 await 或竞态。",
  },
  team: { check: "模型发现违反了团队文档中的检查项。" },
  replyLanguage: 'Write "problem" and "summary" in Chinese.',
};

export type ModelMessages = typeof en;

export const MODEL_MESSAGES: Record<Locale, ModelMessages> = { en, zh };
