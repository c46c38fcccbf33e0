import { limitGrammars } from "@ocrl/code";
import type { DiffDocument } from "@ocrl/contracts";
import type { Usage } from "@ocrl/model";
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
  // A model that a session keeps has counted its earlier reviews too.
  for (const model of [options.model, options.confirm]) if (model?.usage.calls) stats.addUsage(negated(model.usage));
  const [masked, knowledge, rules] = await stats.time("intake", () =>
    Promise.all([
      maskChange(document, project, options.repository),
      loadKnowledge(project),
      loadRules(project, options),
    ]),
  );
  // A model may be shown a file in any language.
  if (options.isLastReview && !options.model && !options.remote)
    limitGrammars(
      masked.change.files.flatMap(({ before, after }) => [before.language ?? [], after.language ?? []].flat()),
    );
  const checks = [...knowledge.checks, ...rules.questions];
  const feedback = await Feedback.load(project, document.source.whole ? [] : masked.allFiles);
  return { context: { ...masked, rules, checks, feedback, options, stats }, knowledgeNotices: knowledge.notices };
}

function negated(usage: Usage): Usage {
  return Object.assign({ ...usage }, ...Object.entries(usage).map(([name, amount]) => ({ [name]: -amount })));
}
