import { structuredPatch } from "diff";
import type { Label } from "../../../packages/analyze/src/index.ts";
import { type Unit, unitsOf } from "../../../packages/analyze/src/unit.ts";
import { FileChange } from "../../../packages/code/src/index.ts";
import { sharedEnds, splitLines } from "../../../packages/contracts/src/index.ts";
import type { Case } from "../cases/case.ts";
import { type Selection, selectCases } from "../select.ts";

/** The lines around one commit's change to one file. `other` is how the other commit of the pair leaves them. */
export interface Commit {
  before: string;
  after: string;
  other: string;
  /** The same change, as a model pass gets it. */
  units: Unit[];
  labels: Label[];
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

/** The pairs that edit one short stretch of one existing file: either the slips, which proofread is for, or the rest. */
export async function trialsOf(
  set: keyof typeof TWINS,
  selection: Omit<Selection, "sets"> & { slips: boolean },
): Promise<Trial[]> {
  const cases = await selectCases({ ...selection, sample: undefined, sets: [set, TWINS[set]] });
  const trials: Trial[] = [];
  for (const source of cases.filter(
    ({ labels, group }) => labels.length > 0 && (group === "slip") === selection.slips,
  )) {
    const [faulty, twin] = [await source.files(), await cases.findLast(({ id }) => id === source.id)?.files()];
    const [path = "", ...others] = Object.keys(faulty.after);
    const texts = [faulty.before[path], faulty.after[path], twin?.before[path], twin?.after[path]];
    if (others.length > 0 || !texts.every((text) => text !== undefined)) continue;
    const [before = "", after = "", twinBefore = "", other = ""] = cropped(texts);
    if (Math.max(before.length, after.length, other.length) > MAX_SIZE) continue;
    trials.push({
      source,
      faulty: { before, after, other, units: unitsBetween(path, texts[0], texts[1]), labels: source.labels },
      twin: {
        before: twinBefore,
        after: other,
        other: after,
        units: unitsBetween(path, texts[2], texts[3]),
        labels: [],
      },
    });
  }
  return trials.slice(0, selection.sample);
}

function unitsBetween(path: string, before = "", content = ""): Unit[] {
  const hunks = structuredPatch(path, path, before, content).hunks.map(
    ({ oldStart, oldLines, newStart, newLines, lines }) => ({
      old_start: oldStart,
      old_lines: oldLines,
      new_start: newStart,
      new_lines: newLines,
      lines,
    }),
  );
  return unitsOf(new FileChange({ path, status: "modified", hunks, content }));
}

function cropped(texts: string[]): string[] {
  const [first = [], ...others] = texts.map(splitLines);
  const [head, tail] = sharedEnds(first, ...others);
  return [first, ...others].map((lines) =>
    lines.slice(Math.max(head - CONTEXT.before, 0), lines.length - tail + CONTEXT.after).join(""),
  );
}
