import type { Candidate } from "../candidate.ts";
import type { AnalyzeOptions } from "../options.ts";
import { recallFixes } from "../passes/recall.ts";
import type { Prepared } from "./prepare.ts";

/** Runs the passes that need no model. They take no notice of the budget, and every shard runs them whole. */
export async function runPlainPasses(
  { change, secrets, feedback, ledger }: Prepared,
  options: AnalyzeOptions,
): Promise<{ passes: string[]; candidates: Candidate[] }> {
  const passes = Object.entries({
    rules: async () => [...secrets],
    change: async () => [...recallFixes(change, feedback)],
  }).filter(([name]) => options.passes?.some((chosen) => chosen === name) ?? true);
  // One pass computes while the other waits for git.
  const candidates = await Promise.all(passes.map(([name, run]) => ledger.time(name, run)));
  return { passes: passes.map(([name]) => name), candidates: candidates.flat() };
}
