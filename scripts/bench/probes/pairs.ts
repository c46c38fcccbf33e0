import { sharedEnds, splitLines } from "../../../packages/contracts/src/index.ts";
import type { Case } from "../cases/case.ts";
import { type Selection, selectCases } from "../select.ts";

/** The lines around one commit's change to one file. `other` is how the other commit of the pair leaves them. */
export interface Commit {
  before: string;
  after: string;
  other: string;
}

export interface Trial {
  source: Case;
  faulty: Commit;
  twin: Commit;
}

export const TWINS = { everyday: "everyday-twin", "fix-reverted": "fix-forwards" };

const CONTEXT = { before: 10, after: 3 };
/** In characters; about as much as `inspect` reads of one unit. */
const MAX_SIZE = 1500;

/** The pairs that edit one short stretch of one existing file, less the slips, which proofread is for. */
export async function trialsOf(set: keyof typeof TWINS, selection: Omit<Selection, "sets">): Promise<Trial[]> {
  const cases = await selectCases({ ...selection, sample: undefined, sets: [set, TWINS[set]] });
  const trials: Trial[] = [];
  for (const source of cases.filter(({ labels, group }) => labels.length > 0 && group !== "slip")) {
    const [faulty, twin] = [await source.files(), await cases.findLast(({ id }) => id === source.id)?.files()];
    const [path = "", ...others] = Object.keys(faulty.after);
    const texts = [faulty.before[path], faulty.after[path], twin?.before[path], twin?.after[path]];
    if (others.length > 0 || !texts.every((text) => text !== undefined)) continue;
    const [before = "", after = "", twinBefore = "", other = ""] = cropped(texts);
    if (Math.max(before.length, after.length, other.length) > MAX_SIZE) continue;
    trials.push({ source, faulty: { before, after, other }, twin: { before: twinBefore, after: other, other: after } });
  }
  return trials.slice(0, selection.sample);
}

function cropped(texts: string[]): string[] {
  const [first = [], ...others] = texts.map(splitLines);
  const [head, tail] = sharedEnds(first, ...others);
  return [first, ...others].map((lines) =>
    lines.slice(Math.max(head - CONTEXT.before, 0), lines.length - tail + CONTEXT.after).join(""),
  );
}
