// What the findings pipeline, the secret rules and the knowledge sources say.
import type { Locale } from "@ocrl/contracts";

const en = {
  secret: (label: string): string => `A secret key or token (${label}) is written into the file.`,
  "private-key": (_label: string): string => "A private key is written into the file.",
  "hardcoded-credential": (label: string): string => `A credential (${label}) is hard-coded.`,
  inName: (label: string): string => `A secret key or token (${label}) is in the file's name.`,
  inHistory: (commit: string): string => `Commit ${commit} adds it; a later one removes it, but the history keeps it.`,
  secretWhy: "Everyone who can read the repository or its history can use it.",
  secretFix: "Read it from the environment or a secret store, and revoke this one.",
  historyFix: (commit: string): string =>
    `Take it out of that commit with \`git rebase -i ${commit}^\`, and revoke it if the commit was ever pushed.`,

  dismissed: "Dismissed.",
  lapsed: (place: string): string =>
    `The dismissal of the secret at ${place} has lapsed: it records no value, and the line is not known to be as it was in the commit that added it. Dismiss it again if this value is harmless too.`,
  refusedInCi: (place: string): string =>
    `In CI a change cannot suppress a secret that it adds, so the one at ${place} stands. If it is harmless, merge its dismissal first.`,
  unknownRule: (name: string, likely: string | undefined): string =>
    `\`overrides\` names \`${name}\`, which is no rule or pass, so it has no effect.${likely ? ` Did you mean \`${likely}\`?` : ""}`,
  misnamedConfig: (found: string, expected: string): string => `${found} is not read. Rename it to ${expected}.`,

  notRead: "is not UTF-8, or UTF-16 with a byte order mark, so it was not read. If it is text, save it as UTF-8.",
  misread: "is not UTF-8, so parts of it may have been misread. Save it as UTF-8.",
  missingFiles: (count: number, first: string): string =>
    `This partial clone lacks ${first}${count > 1 ? ` and ${count - 1} more` : ""}, which could not be read or searched for uses of the changed code.`,
  missingCommits: (count: number): string =>
    `This shallow or partial clone lacks what ${count} of the commits changed, so they were not searched for secrets that a later commit removes.`,
  tooManyCommits: (count: number, limit: string): string =>
    `The history is over the limit of ${limit}, so ${count} commits were not searched for secrets that a later commit removes.`,

  override: (rule: string, severity: string, paths: string | undefined): string =>
    `\`overrides\` sets \`${rule}\` to \`${severity}\`${paths ? ` in \`${paths}\`` : ""}`,
  overrideGone: (rule: string, severity: string): string =>
    `\`overrides\` no longer sets \`${rule}\` to \`${severity}\``,
  overridesReordered: "`overrides` is reordered",
  ignorePatterns: (patterns: string): string =>
    `\`ignore_patterns\` ${patterns ? `gains \`${patterns}\`` : "is reordered"}`,
  notTakenBack: (patterns: string): string => `\`ignore_patterns\` loses \`${patterns}\``,
  setting: (key: string, value: string): string => `\`${key}\` becomes \`${value}\``,
  knowledgeGone: (file: string): string => `\`knowledge\` no longer takes its checks from \`${file}\` as before`,
  ruleGone: (id: string): string => `the rule \`${id}\` is removed`,
  ruleReplaced: (id: string): string => `the built-in rule \`${id}\` is replaced`,
  ruleChanged: (id: string): string => `the rule \`${id}\`, or a variable that it tests, is changed`,
  attribute: (pattern: string, attribute: string): string => `\`${pattern}\` is marked \`${attribute}\``,
  dismissals: (rule: string, path: string): string => `a finding of \`${rule}\` in \`${path}\` is dismissed`,
  profile: "a model's calibration is changed",
  uncompared: "it is changed, but the patch shows too little of it to say how",

  noKnowledgeFile: (file: string): string =>
    `The knowledge source ${file} matches no file. Mend its \`file\`, which counts from the repository's root.`,
  noHeading: (file: string): string =>
    `The knowledge source ${file} has no heading "Required Checks". Add that heading, and list the checks under it.`,
  noItems: (file: string): string =>
    `The knowledge source ${file} has no list under its heading "Required Checks". Write each check as a list item.`,
  noQuery: (file: string): string =>
    `The knowledge source ${file} is JSON or YAML, but has no \`query\`. Add a jq expression that yields its checks.`,
  emptyQuery: (file: string): string => `The \`query\` of the knowledge source ${file} yields no check. Mend it.`,
  checksHeading: "Required Checks",
};

const zh: FindingMessages = {
  secret: (label) => `文件中写入了密钥或令牌（${label}）。`,
  "private-key": () => "文件中写入了私钥。",
  "hardcoded-credential": (label) => `凭据（${label}）被硬编码。`,
  inName: (label) => `文件名中含有密钥或令牌（${label}）。`,
  inHistory: (commit) => `提交 ${commit} 加入了它；之后的提交虽已删除，但历史中仍然保留。`,
  secretWhy: "任何能读取仓库或其历史的人都可以使用它。",
  secretFix: "改为从环境变量或密钥管理服务读取，并吊销现有的值。",
  historyFix: (commit) => `用 \`git rebase -i ${commit}^\` 将其从该提交中去除；若该提交曾被推送，请吊销此值。`,

  dismissed: "已驳回。",
  lapsed: (place) =>
    `对 ${place} 处密钥的驳回已失效：该记录不含密钥的值，且无法确认此行与加入该记录的提交中一致。若此值同样无害，请重新驳回。`,
  refusedInCi: (place) =>
    `在 CI 中，改动不能屏蔽自己加入的密钥，因此 ${place} 处的问题仍然有效。若其无害，请先合并对它的驳回。`,
  unknownRule: (name, likely) =>
    `\`overrides\` 中的 \`${name}\` 不是任何规则或检查环节，因此不起作用。${likely ? `是否应为 \`${likely}\`？` : ""}`,
  misnamedConfig: (found, expected) => `${found} 不会被读取，请将其改名为 ${expected}。`,

  notRead: "不是 UTF-8，也不是带字节顺序标记的 UTF-16，因此未被读取。若为文本，请另存为 UTF-8。",
  misread: "不是 UTF-8，部分内容可能被误读。请另存为 UTF-8。",
  missingFiles: (count, first) => `此部分克隆缺少 ${first} 等 ${count} 个文件，无法读取或在其中查找对改动代码的使用。`,
  missingCommits: (count) => `此浅克隆或部分克隆缺少 ${count} 个提交的改动，未能在其中查找之后被删除的密钥。`,
  tooManyCommits: (count, limit) => `历史超出上限（${limit}），有 ${count} 个提交未查找之后被删除的密钥。`,

  override: (rule, severity, paths) =>
    `\`overrides\` ${paths ? `在 \`${paths}\` 中` : ""}将 \`${rule}\` 设为 \`${severity}\``,
  overrideGone: (rule, severity) => `\`overrides\` 不再将 \`${rule}\` 设为 \`${severity}\``,
  overridesReordered: "`overrides` 的顺序已改变",
  ignorePatterns: (patterns) => `\`ignore_patterns\` ${patterns ? `新增 \`${patterns}\`` : "的顺序已改变"}`,
  notTakenBack: (patterns) => `\`ignore_patterns\` 删除了 \`${patterns}\``,
  setting: (key, value) => `\`${key}\` 改为 \`${value}\``,
  knowledgeGone: (file) => `\`knowledge\` 不再照原样采用 \`${file}\` 中的检查项`,
  ruleGone: (id) => `规则 \`${id}\` 已删除`,
  ruleReplaced: (id) => `内置规则 \`${id}\` 已被替换`,
  ruleChanged: (id) => `规则 \`${id}\` 或其依赖的变量已改变`,
  attribute: (pattern, attribute) => `\`${pattern}\` 被标记为 \`${attribute}\``,
  dismissals: (rule, path) => `\`${path}\` 中 \`${rule}\` 的一项问题已被驳回`,
  profile: "模型的校准结果已改变",
  uncompared: "已改变，但补丁所含内容不足以说明改了什么",

  noKnowledgeFile: (file) => `知识来源 ${file} 未匹配任何文件。请修正其 \`file\`（相对于仓库根目录）。`,
  noHeading: (file) => `知识来源 ${file} 没有“必检项”（Required Checks）标题。请加上该标题，并在其下列出检查项。`,
  noItems: (file) => `知识来源 ${file} 的“必检项”标题下没有列表。请将每个检查项写成一个列表项。`,
  noQuery: (file) => `知识来源 ${file} 是 JSON 或 YAML，但没有 \`query\`。请加上能得出检查项的 jq 表达式。`,
  emptyQuery: (file) => `知识来源 ${file} 的 \`query\` 没有得出任何检查项，请修正。`,
  checksHeading: "必检项",
};

export type FindingMessages = typeof en;

export const FINDING_MESSAGES: Record<Locale, FindingMessages> = { en, zh };
