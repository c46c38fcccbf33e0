import type { Neighbour, SlipKind } from "@ocrl/code";

/** Nats taken off a gain, as some kinds of edit often read better than correct code does. */
export const DISCOUNTS: Readonly<Record<SlipKind, number>> = {
  boundary: 0,
  direction: 0,
  equality: 0,
  relation: 1,
  logic: 0,
  arithmetic: 0,
  assignment: 0,
  negation: 0,
  number: 0,
  setting: 3,
  offset: 1,
  boolean: 0,
  opposite: 1,
  variable: 1,
  member: 3,
  order: 1,
};

export const SEARCH = { horizon: 16, maxFollowed: 3, minPromise: 1.5 };

export function discountOf({ kind, usage = 0 }: Neighbour): number {
  return DISCOUNTS[kind] - usage;
}
