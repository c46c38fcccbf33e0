import type { FileChange, LineRange } from "@ocrl/code";
import { type Edit, type Excerpt, isVerbatim, lastLineOf } from "@ocrl/contracts";

const CONTEXT_LINES = 3;
const MAX_CHARACTERS = 20_000;

/** The code to show for a finding. Edits are kept only if the excerpt is the file's real text, as a patch needs. */
export function excerptOf(file: FileChange, range: LineRange, edits: Edit[]): { excerpt?: Excerpt; edits: Edit[] } {
  const core = {
    first: Math.min(range.first, ...edits.map(({ line }) => line)),
    last: Math.max(range.last, ...edits.map(lastLineOf)),
  };
  // `git apply` needs one line of context on each side; more is shown where it is exact too.
  for (let context = CONTEXT_LINES; context > 0 && edits.length > 0; context--) {
    const excerpt = around(file, core, context);
    if (excerpt && [excerpt.text, ...edits.map(({ replacement }) => replacement)].every(isVerbatim))
      return { excerpt, edits };
  }
  const excerpt = around(file, range, CONTEXT_LINES);
  return { ...(excerpt && { excerpt }), edits: [] };
}

function around(file: FileChange, { first, last }: LineRange, context: number): Excerpt | undefined {
  const hunk = file.partial
    ? file.hunks.findLast(([start]) => start && start.newLine <= first)?.filter(({ kind }) => kind !== "removed")
    : undefined;
  const line = Math.max(first - context, hunk?.[0]?.newLine ?? 1);
  const text = file.after.slice({
    first: line,
    last: Math.min(last + context, hunk?.at(-1)?.newLine ?? Number.POSITIVE_INFINITY),
  });
  return text !== "" && text.length <= MAX_CHARACTERS ? { line, text } : undefined;
}
