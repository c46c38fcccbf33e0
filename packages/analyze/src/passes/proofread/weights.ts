import type { Neighbour, SlipKind } from "@ocrl/code";

/** Nats taken off a gain, for the kinds of edit that often read better than correct code does. */
export const DISCOUNTS: Readonly<Partial<Record<SlipKind, number>>> = {
  variable: 0.5,
  opposite: 1,
  offset: 1.5,
  member: 2,
  order: 2,
  setting: 3,
};

/** Real slips lead by two nats or more at their first token, so few neighbours need to be followed. */
export const SEARCH = { horizon: 16, maxFollowed: 3, minLead: 1.5 };

/** An edit that would leave a variable unused is suspect itself; one that puts an unused variable to use is likely. */
export function discountOf({ kind, usage = 0 }: Neighbour): number {
  return (DISCOUNTS[kind] ?? 0) + (usage < 0 ? 3 : -usage);
}
