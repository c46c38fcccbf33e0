import {
  type DiffFile,
  type Finding,
  type Hunk,
  type HunkLine,
  hunkLines,
  lastLineOf,
  type ReviewDocument,
} from "@ocrl/contracts";
import { editedText, linesKnownTo, soundEdits } from "../edits/lines.ts";

/** Where a platform accepts a comment on a finding. */
export interface Anchor {
  file: DiffFile;
  first: HunkLine;
  last: HunkLine;
  /** What the finding's fix makes of exactly these lines. */
  replacement?: string;
}

interface Spot {
  line: HunkLine;
  /** Equal for the lines of one hunk, as the platform draws it. */
  hunk: number;
}

/** Platforms show, and take comments on, this much context, whatever --context-lines was. */
const CONTEXT = 3;
/** GitLab's limit for a suggestion. */
const MAX_SPAN = 100;

/** Gives a finding's anchor, or nothing when none of its lines is in the platform's view of the diff. */
export function anchorsIn(review: ReviewDocument): (finding: Finding) => Anchor | undefined {
  const files = new Map(review.files?.map((file) => [file.path, file]));
  const cache = new Map<DiffFile, Map<number, Spot>>();
  return (finding) => {
    const file = files.get(finding.path);
    // The platform shows git's own diff of the two ends, which has other lines than these.
    if (!file || file.converted || file.uncovered || finding.commit) return undefined;
    const spots = cache.get(file) ?? spotsOf(file.hunks);
    cache.set(file, spots);
    const span = (from: number, to: number): Anchor | undefined => {
      const [first, last] = [spots.get(from), spots.get(to)];
      const isOneRange = first && first.hunk === last?.hunk && to - from <= MAX_SPAN;
      return isOneRange ? { file, first: first.line, last: last.line } : undefined;
    };
    const edits = soundEdits(finding);
    const [from, to] = [Math.min(...edits.map(({ line }) => line)), Math.max(...edits.map(lastLineOf))];
    const fixable = span(from, to);
    const replacement = fixable && editedText(linesKnownTo(finding), edits, from, to);
    if (fixable && replacement !== undefined) return { ...fixable, replacement };
    const { line, end_line } = finding;
    return span(line, end_line) ?? span(line, line) ?? span(end_line, end_line);
  };
}

function spotsOf(hunks: Hunk[]): Map<number, Spot> {
  const spots = new Map<number, Spot>();
  let hunk = 0;
  for (const lines of hunks.map(hunkLines)) {
    hunk++;
    lines.forEach((line, index) => {
      const near = lines.slice(Math.max(index - CONTEXT, 0), index + CONTEXT + 1);
      if (near.every(({ kind }) => kind === "context")) hunk++;
      else if (line.kind !== "removed") spots.set(line.newLine, { line, hunk });
    });
  }
  return spots;
}
