import { messageOf, OcrlError } from "@ocrl/contracts";
import { OutOfTime } from "@ocrl/model";
import type { PassContext, Task, TaskResult } from "../passes/pass.ts";
import { inPool } from "../pool.ts";
import type { Scheduled } from "./schedule.ts";

/** A task that was not finished: out of budget, or with the cause of its failure. */
export interface Miss {
  pass: string;
  task: Task;
  failure?: string;
}

export interface Outcome {
  /** In the order of the tasks. */
  results: TaskResult[];
  misses: Miss[];
}

/** Past the deadline, tasks that the cache can answer still finish, for this long. */
const GRACE_MS = 500;

/** Runs the tasks that need no model, and then the others until the budget ends. */
export async function runTasks(running: readonly Scheduled[], { options, stats }: PassContext): Promise<Outcome> {
  const { deadline = Number.POSITIVE_INFINITY, onProgress } = options;
  const results = new Map<Task, TaskResult>();
  const misses: Miss[] = [];

  // One pass computes while another waits for git.
  await Promise.all(
    running.flatMap(({ pass, tasks }) =>
      tasks
        .filter(({ cost }) => !cost)
        .map(async (task) => results.set(task, await stats.time(pass.name, () => task.run({ deadline })))),
    ),
  );

  const all = running.flatMap(({ tasks }) => tasks.filter(({ cost }) => cost));
  let [done, seconds] = [0, all.reduce((total, { cost }) => total + (cost?.seconds ?? 0), 0)];
  let stopAt = Number.POSITIVE_INFINITY;
  const runOne = async (pass: string, task: Task): Promise<void> => {
    const now = performance.now();
    if (now >= deadline) stopAt = Math.min(stopAt, now + GRACE_MS);
    const tell = (name?: string, tokens = 0): void => {
      const secondsLeft = Math.max(Math.min(seconds, (deadline - performance.now()) / 1000), 0);
      onProgress?.({
        done,
        total: all.length,
        label: task.label,
        secondsLeft,
        ...(name && { phase: { name, tokens } }),
      });
    };
    try {
      if (now >= stopAt) throw new OutOfTime();
      tell();
      results.set(task, await task.run({ deadline, onProgress: tell }));
    } catch (error) {
      // A model that is altered or cannot load fails the whole run.
      if (error instanceof OcrlError) throw error;
      misses.push({ pass, task, ...(!(error instanceof OutOfTime) && { failure: messageOf(error) }) });
    }
    done++;
    seconds -= task.cost?.seconds ?? 0;
  };
  for (const { pass, plan, tasks } of running) {
    await inPool(
      tasks.filter(({ cost }) => cost),
      plan.concurrency,
      (task) => runOne(pass.name, task),
    );
  }
  if (all.length > 0) stats.count("units", all.length);
  return { results: running.flatMap(({ tasks }) => tasks.flatMap((task) => results.get(task) ?? [])), misses };
}
