import type { DiffDocument } from "@ocrl/contracts";
import { Feedback } from "../findings/feedback.ts";
import { type Intake, takeIn } from "../intake.ts";
import { type Knowledge, loadKnowledge } from "../knowledge/index.ts";
import type { AnalyzeOptions } from "../options.ts";
import { loadRules, type RuleSet } from "../passes/rules/index.ts";
import { Ledger } from "./ledger.ts";
import { type Plan, planOf } from "./plan.ts";

export interface Prepared extends Intake, Knowledge {
  rules: RuleSet;
  feedback: Feedback;
  /** Absent without a model. */
  plan: Plan | undefined;
  ledger: Ledger;
}

/** All that precedes the passes. Whatever is wrong with the input or the configuration comes to light here. */
export async function prepare(document: DiffDocument, options: AnalyzeOptions): Promise<Prepared> {
  const { project, model } = options;
  const ledger = new Ledger(options.log);
  const [intake, knowledge, rules] = await ledger.time("intake", () =>
    Promise.all([takeIn(document, project, options.repository), loadKnowledge(project), loadRules(project, options)]),
  );
  const { change } = intake;
  const checks = [...knowledge.checks, ...rules.questions];
  const feedback = await Feedback.load(project, intake.allFiles);
  const plan =
    model &&
    (await ledger.time("plan", () =>
      planOf(model, { change, checks, feedback, shard: document.shard, journal: ledger }, options),
    ));
  return { ...intake, ...knowledge, checks, rules, feedback, plan, ledger };
}
