import type { DiffDocument } from "@ocrl/contracts";
import type { AnalyzeOptions } from "./options.ts";
import { prepare } from "./runner/prepare.ts";
import { CHARACTERS_PER_TOKEN } from "./runner/tasks.ts";
import { labelOf } from "./unit.ts";

export interface Estimate {
  units: { pass: string; label: string; tokens: number; cached: boolean }[];
  /** For the units that are not cached. */
  seconds: number;
}

/** What the model would have to read. It loads no model. */
export async function estimate(document: DiffDocument, options: AnalyzeOptions): Promise<Estimate> {
  const { plan } = await prepare(document, { ...options, deadline: 0 });
  const units: Estimate["units"] = [];
  if (!plan) return { units, seconds: 0 };
  for (const task of plan.tasks) {
    const tokens = Math.ceil(task.pass.sizeOf(task.unit) / CHARACTERS_PER_TOKEN);
    if (tokens === 0) continue;
    // With no time at all, only the cache can answer.
    const cached = await plan.panel.review(task, 0).then(
      () => true,
      () => false,
    );
    units.push({ pass: task.pass.name, label: labelOf(task.unit), tokens, cached });
  }
  const tokens = units.reduce((total, unit) => total + (unit.cached ? 0 : unit.tokens), 0);
  return { units, seconds: tokens / (await plan.panel.main.model.tokensPerSecond()) };
}
