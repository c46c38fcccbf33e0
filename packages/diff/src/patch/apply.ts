import { type Hunk, hunkLines, splitLines } from "@ocrl/contracts";

/** The new side, given the old; nothing if the hunks do not fit it exactly. */
export function applyHunks(oldText: string, hunks: readonly Hunk[]): string | undefined {
  return rewrite(oldText, hunks, "oldLine", "added", "removed");
}

/** The old side, given the new; nothing if the hunks do not fit it exactly. */
export function revertHunks(newText: string, hunks: readonly Hunk[]): string | undefined {
  return rewrite(newText, hunks, "newLine", "removed", "added");
}

function rewrite(
  text: string,
  hunks: readonly Hunk[],
  side: "oldLine" | "newLine",
  inserted: string,
  dropped: string,
): string | undefined {
  const source = splitLines(text);
  const result: string[] = [];
  let used = 0;
  for (const line of hunks.flatMap(hunkLines)) {
    if (line[side] - 1 > source.length) return undefined;
    while (used < line[side] - 1) result.push(source[used++] as string);
    if (line.kind !== inserted && source[used++] !== line.text) return undefined;
    if (line.kind !== dropped) result.push(line.text);
  }
  return result.concat(source.slice(used)).join("");
}
