/**
 * Cuts a list into runs that each fit `capacity`. `bondAt(index)` says how closely an item belongs to the one before.
 * Each cut is at the weakest bond, and of those at the one nearest the middle. So where the cuts lie does not depend
 * on the sizes, and an item that grows moves no cut but those of its own run.
 */
export function split<T>(
  items: readonly T[],
  sizeOf: (item: T) => number,
  bondAt: (index: number, from: number, to: number) => number,
  capacity: number,
): T[][] {
  const ends = [0];
  for (const item of items) ends.push((ends.at(-1) ?? 0) + sizeOf(item));
  const runs = (from: number, to: number): T[][] => {
    if (to - from <= 1 || (ends[to] ?? 0) - (ends[from] ?? 0) <= capacity) return [items.slice(from, to)];
    let best = { index: from + 1, cost: Number.POSITIVE_INFINITY };
    for (let index = from + 1; index < to; index++) {
      const cost = bondAt(index, from, to) + Math.abs(2 * index - from - to) / (to - from);
      if (cost < best.cost) best = { index, cost };
    }
    return [...runs(from, best.index), ...runs(best.index, to)];
  };
  return items.length > 0 ? runs(0, items.length) : [];
}
