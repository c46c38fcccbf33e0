import { type Hunk, type HunkLine, splitLines } from "@ocrl/contracts";
import { hunksOf } from "./regroup.ts";

/** The search takes time with the square of this. Past it, all between the first and the last edit is replaced. */
const MAX_EDITED_LINES = 2000;

/** The hunks from one text to another, for files whose lines git cannot see. */
export async function compareTexts(before: string, after: string): Promise<Hunk[]> {
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  const { diffArrays } = await import("diff");
  const found = before && after ? diffArrays(oldLines, newLines, { maxEditLength: MAX_EDITED_LINES }) : undefined;
  const as = (kind: HunkLine["kind"], texts: string[]) => texts.map((text) => ({ kind, text }));
  const lines = found
    ? found.flatMap(({ added, removed, value }) => as(added ? "added" : removed ? "removed" : "context", value))
    : [...as("removed", oldLines), ...as("added", newLines)];
  return hunksOf({ oldLine: 1, newLine: 1, lines });
}
