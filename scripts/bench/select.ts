import { hashOf } from "../../packages/contracts/src/index.ts";
import type { Case } from "./cases/case.ts";
import { commitCases } from "./cases/commits.ts";
import { everydayCases } from "./cases/everyday.ts";
import { humanEvalFixCases } from "./cases/humanevalfix.ts";

export const SETS = [
  "everyday",
  "everyday-twin",
  "humanevalfix",
  "humanevalfix-other",
  "humanevalfix-twin",
  "clean",
  "fix-reverted",
  "fix-forwards",
  "fix-as-new",
];

export interface Selection {
  sets: string[];
  split: string;
  sample?: number | undefined;
  seed: number;
  data: string;
  clones?: string | undefined;
}

/** The draw goes by id, so a defect and its twin are drawn together. */
export async function selectCases({ sets, split, sample, seed, data, clones }: Selection): Promise<Case[]> {
  const wants = (pattern: RegExp): boolean => sets.some((set) => pattern.test(set));
  const all = [
    ...(wants(/^everyday/) ? await everydayCases() : []),
    ...(wants(/^humanevalfix/) ? await humanEvalFixCases(data) : []),
    ...(wants(/^(clean|fix)/) ? await commitCases(data, clones) : []),
  ].filter((each) => split === "all" || each.split === split);
  const drawn = all.toSorted((a, b) => hashOf(seed, a.id).localeCompare(hashOf(seed, b.id)));
  return sets.flatMap((set) => drawn.filter((each) => each.set === set).slice(0, sample));
}
