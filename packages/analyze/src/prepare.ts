import type { DiffDocument } from "@ocrl/contracts";
import { Feedback } from "./findings/feedback.ts";
import { loadKnowledge } from "./knowledge/index.ts";
import { maskChange } from "./masked-change.ts";
import type { AnalyzeOptions } from "./options.ts";
import type { PassContext } from "./passes/pass.ts";
import { loadRules } from "./passes/rules/index.ts";
import { Stats } from "./stats.ts";

/** Loads what the passes need. Whatever is wrong with the input or the configuration comes to light here. */
export async function prepare(
  document: DiffDocument,
  options: AnalyzeOptions,
): Promise<{ context: PassContext; knowledgeNotices: string[] }> {
  const { project } = options;
  const stats = new Stats(options.log);
  const [masked, knowledge, rules] = await stats.time("intake", () =>
    Promise.all([
      maskChange(document, project, options.repository),
      loadKnowledge(project),
      loadRules(project, options),
    ]),
  );
  const checks = [...knowledge.checks, ...rules.questions];
  const feedback = await Feedback.load(project, masked.allFiles);
  return { context: { ...masked, rules, checks, feedback, options, stats }, knowledgeNotices: knowledge.notices };
}
