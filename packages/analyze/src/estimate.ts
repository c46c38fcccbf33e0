import type { DiffDocument } from "@ocrl/contracts";
import type { AnalyzeOptions } from "./options.ts";
import { uncachedOf } from "./passes/cached.ts";
import { prepare } from "./prepare.ts";
import { scheduleOf } from "./scheduler/schedule.ts";

export interface Estimate {
  units: { pass: string; label: string; tokens: number; cached: boolean }[];
  /** For the units that are not cached. */
  seconds: number;
}

/** What the model would have to read. It loads no model, and sends no request. */
export async function estimate(document: DiffDocument, options: AnalyzeOptions): Promise<Estimate> {
  const { context } = await prepare(document, { ...options, onlyIfQuick: false });
  const result: Estimate = { units: [], seconds: 0 };
  for (const { pass, tasks } of (await scheduleOf(context, document.shard)).running) {
    const uncached = await uncachedOf(tasks);
    for (const task of tasks) {
      if (!task.cost) continue;
      result.units.push({ pass: pass.name, label: task.label, tokens: task.cost.tokens, cached: !uncached.has(task) });
      if (uncached.has(task)) result.seconds += task.cost.seconds;
    }
  }
  return result;
}
