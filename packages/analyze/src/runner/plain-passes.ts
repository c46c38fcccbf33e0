import type { Candidate } from "../candidate.ts";
import type { AnalyzeOptions } from "../options.ts";
import { runChange } from "../passes/change/index.ts";
import { recallFixes } from "../passes/change/recall.ts";
import { importSarif } from "../passes/import/index.ts";
import { runRules } from "../passes/rules/index.ts";
import type { Prepared } from "./prepare.ts";

/** Runs the passes that need no model. They take no notice of the budget, and every shard runs them whole. */
export async function runPlainPasses(
  { change, secrets, maskProse, rules, feedback, ledger }: Prepared,
  options: AnalyzeOptions,
): Promise<{ passes: string[]; candidates: Candidate[] }> {
  const passes = Object.entries({
    rules: async () => [...secrets, ...(await runRules(change, rules))],
    change: async () => [...(await runChange(change)), ...recallFixes(change, feedback)],
  }).filter(([name]) => options.passes?.some((chosen) => chosen === name) ?? true);
  const { imports = [] } = options;
  const importAll = (): Promise<Candidate[]> =>
    Promise.all(
      imports
        .flatMap(({ text, name }) => importSarif(text, name, change))
        .map(async (candidate) => ({ ...candidate, message: await maskProse(candidate.message) })),
    );
  if (imports.length > 0) passes.push(["import", importAll]);
  // One pass computes while the other waits for git.
  const candidates = await Promise.all(passes.map(([name, run]) => ledger.time(name, run)));
  return { passes: passes.map(([name]) => name), candidates: candidates.flat() };
}
