import type { Shard } from "@ocrl/contracts";

/** The indexes that fall to one shard. The largest item goes first, each to the shard with the least so far. */
export function dealTo({ index, total }: Shard, sizes: readonly number[]): number[] {
  const loads = Array.from({ length: total }, () => 0);
  const dealt: number[] = [];
  for (const [item, size] of [...sizes.entries()].sort(([, a], [, b]) => b - a)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + size;
    if (lightest === index - 1) dealt.push(item);
  }
  return dealt.sort((a, b) => a - b);
}
