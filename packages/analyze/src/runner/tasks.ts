import { messageOf, OcrlError } from "@ocrl/contracts";
import { OutOfTime } from "@ocrl/model";
import type { Candidate } from "../candidate.ts";
import { labelOf } from "../unit.ts";
import type { Panel, Task } from "./panel.ts";

export interface Progress {
  done: number;
  total: number;
  label: string;
  secondsLeft: number;
}

/** A task that was not finished: out of budget, or with the cause of its failure. */
export interface Miss {
  task: Task;
  failure?: string;
}

/** Past the deadline, tasks that the cache can answer still finish, for this long. */
const GRACE_MS = 500;
export const CHARACTERS_PER_TOKEN = 3.2;

export async function runTasks(
  tasks: readonly Task[],
  panel: Panel,
  deadline: number,
  onProgress: (progress: Progress) => void,
): Promise<{ candidates: Candidate[]; misses: Miss[] }> {
  const candidates: Candidate[] = [];
  const misses: Miss[] = [];
  // A rough size serves here: a pass's own would have to list the neighbours of every unit first.
  const sizeOf = ({ unit }: Task): number =>
    unit.file.after.offsetOf(unit.last + 1) - unit.file.after.offsetOf(unit.first) + 500;
  let left = tasks.reduce((total, task) => total + sizeOf(task), 0);
  let stopAt = Number.POSITIVE_INFINITY;
  for (const [done, task] of tasks.entries()) {
    const now = performance.now();
    if (now >= deadline) stopAt = Math.min(stopAt, now + GRACE_MS);
    if (now >= stopAt) {
      misses.push({ task });
      continue;
    }
    const expected = left / CHARACTERS_PER_TOKEN / (await panel.main.model.tokensPerSecond());
    onProgress({
      done,
      total: tasks.length,
      label: labelOf(task.unit),
      secondsLeft: Math.min(expected, Math.max(deadline - now, 0) / 1000),
    });
    try {
      candidates.push(...(await panel.review(task, deadline)));
    } catch (error) {
      // A model that is altered or cannot load fails the whole run.
      if (error instanceof OcrlError) throw error;
      misses.push(error instanceof OutOfTime ? { task } : { task, failure: messageOf(error) });
    }
    left -= sizeOf(task);
  }
  return { candidates, misses };
}
