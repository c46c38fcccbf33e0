import { type Hunk, type HunkLine, NO_NEWLINE, sharedEnds } from "@ocrl/contracts";

type Line = Pick<HunkLine, "kind" | "text">;

/** Lines that follow one another in a file, and the number at which they start on each side. */
export interface Stretch {
  oldLine: number;
  newLine: number;
  lines: Line[];
}

export const DEFAULT_CONTEXT_LINES = 3;

const MARKERS = { added: "+", removed: "-", context: " " };

/** Cuts a stretch into hunks as git would. */
export function hunksOf(stretch: Stretch): Hunk[] {
  const lines = tidy(stretch.lines);
  const hunks: Hunk[] = [];
  let { oldLine, newLine } = stretch;
  let open: Hunk | undefined;
  lines.forEach(({ kind, text }, index) => {
    const around = lines.slice(Math.max(index - DEFAULT_CONTEXT_LINES, 0), index + DEFAULT_CONTEXT_LINES + 1);
    if (around.every((line) => line.kind === "context")) {
      open = undefined;
    } else {
      if (!open) {
        open = { old_start: oldLine - 1, new_start: newLine - 1, lines: [], old_lines: 0, new_lines: 0 };
        hunks.push(open);
      }
      if (kind !== "added" && open.old_lines++ === 0) open.old_start = oldLine;
      if (kind !== "removed" && open.new_lines++ === 0) open.new_start = newLine;
      open.lines.push(
        ...(text.endsWith("\n") ? [MARKERS[kind] + text.slice(0, -1)] : [MARKERS[kind] + text, NO_NEWLINE]),
      );
    }
    if (kind !== "added") oldLine++;
    if (kind !== "removed") newLine++;
  });
  return hunks;
}

function tidy(lines: readonly Line[]): Line[] {
  const blocks: Line[][] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    if (line.kind !== "context" && block && block[0]?.kind !== "context") block.push(line);
    else blocks.push([line]);
  }
  return blocks.flatMap((block) => (block.length > 1 ? tidyEdit(block) : block));
}

/** Removed lines go before added ones, and lines that were removed and put back at either end become context. */
function tidyEdit(block: readonly Line[]): Line[] {
  const removed = block.filter(({ kind }) => kind === "removed");
  const added = block.filter(({ kind }) => kind === "added");
  const textsOf = (lines: Line[]): string[] => lines.map(({ text }) => text);
  const [head, tail] = sharedEnds(textsOf(removed), textsOf(added));
  const asContext = ({ text }: Line): Line => ({ kind: "context", text });
  return [
    ...added.slice(0, head).map(asContext),
    ...removed.slice(head, removed.length - tail),
    ...added.slice(head, added.length - tail),
    ...added.slice(added.length - tail).map(asContext),
  ];
}
