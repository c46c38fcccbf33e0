import { OcrlError } from "@ocrl/contracts";
import type { Task } from "./pass.ts";

/** To look a task up is to write its whole prompt, so after this many misses in a row the rest are taken for misses. */
const MAX_MISSES = 10;

/** The tasks for which a model would have to work. */
export async function uncachedOf(tasks: readonly Task[]): Promise<Set<Task>> {
  const uncached = new Set<Task>();
  let misses = 0;
  for (const task of tasks) {
    misses = misses < MAX_MISSES && (!task.cost || (await task.cost.isCached())) ? 0 : misses + 1;
    if (misses > 0) uncached.add(task);
  }
  return uncached;
}

/** With no time at all, only the cache can answer. Input that is refused stays refused. */
export function succeeds(withNoTime: Promise<unknown>): Promise<boolean> {
  return withNoTime.then(
    () => true,
    (error) => (error instanceof OcrlError ? Promise.reject(error) : false),
  );
}
