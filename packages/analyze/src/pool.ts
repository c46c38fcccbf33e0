/** Works through the items in order, as many at once as `concurrency` allows. That is asked again after each. */
export async function inPool<T>(
  items: readonly T[],
  concurrency: (() => Promise<number>) | undefined,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const running = new Set<Promise<unknown>>();
  for (const item of items) {
    while (((await concurrency?.()) ?? 1) <= running.size) await Promise.race(running);
    const job: Promise<unknown> = work(item).then(() => running.delete(job));
    // A failure is thrown where the job is awaited.
    job.catch(() => {});
    running.add(job);
  }
  await Promise.all(running);
}
