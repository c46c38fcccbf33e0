import { hashOf, type ReviewShard, type Shard } from "@ocrl/contracts";
import type { AnalyzeOptions } from "../options.ts";
import type { Pass, PassContext, Plan, Task } from "../passes/pass.ts";
import { PASSES } from "../passes/registry.ts";
import { dealTo } from "./shards.ts";

/** A pass, and the tasks of it that fall to this run. */
export interface Scheduled {
  pass: Pass;
  plan: Plan;
  tasks: Task[];
}

export interface Schedule {
  /** The passes that are on. */
  running: Scheduled[];
  /** The plans of those that are off too. */
  plans: Plan[];
  shard?: ReviewShard;
}

export async function scheduleOf(context: PassContext, shard: Shard | undefined): Promise<Schedule> {
  const chosen = PASSES.filter((pass) => isChosen(pass, context.options));
  const planned = await Promise.all(chosen.map(async (pass) => ({ pass, plan: await pass.plan(context) })));
  const plans = planned.map(({ plan }) => plan);
  const running = planned.flatMap(({ pass, plan }) => (plan.tasks ? { pass, plan, tasks: plan.tasks } : []));
  if (!shard) return { running, plans };

  // Each pass is dealt apart, so that a shard's requests are the same whichever other passes run.
  const shared = running.map(({ tasks }) => tasks.filter(({ cost }) => cost));
  const own = new Set(
    shared.flatMap((tasks) =>
      dealTo(
        shard,
        tasks.map(({ cost }) => cost?.tokens ?? 0),
      ).map((index) => tasks[index]),
    ),
  );
  const units = shared.flat();
  return {
    running: running.map((each) => ({ ...each, tasks: each.tasks.filter((task) => !task.cost || own.has(task)) })),
    plans,
    shard: {
      ...shard,
      plan: hashOf(units.map(({ label }) => label)),
      unit_count: units.length,
      units: units.flatMap((task, index) => (own.has(task) ? index : [])),
    },
  };
}

function isChosen({ name, needs }: Pass, { passes, imports = [], model, remote }: AnalyzeOptions): boolean {
  if (needs === "imports") return imports.length > 0;
  const isAtHand = !needs || model !== undefined || (needs === "model" && remote !== undefined);
  return isAtHand && (passes?.includes(name) ?? true);
}
