import type { DiffFile, Hunk } from "./generated/types.ts";

/** In a hunk, it follows a line that has no line feed. */
export const NO_NEWLINE = "\\ No newline at end of file";

export interface HunkLine {
  kind: "added" | "removed" | "context";
  /** With its line end, if it has one. */
  text: string;
  /** Its number on the old side; for an added line, that of the next old line. */
  oldLine: number;
  /** Its number on the new side; for a removed line, that of the next new line. */
  newLine: number;
}

export function hunkLines(hunk: Hunk): HunkLine[] {
  // An empty side names the line before the hunk.
  let oldLine = hunk.old_start + (hunk.old_lines === 0 ? 1 : 0);
  let newLine = hunk.new_start + (hunk.new_lines === 0 ? 1 : 0);
  const lines: HunkLine[] = [];
  hunk.lines.forEach((line, index) => {
    if (line.startsWith("\\")) return;
    const kind = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "context";
    const end = hunk.lines[index + 1]?.startsWith("\\") ? "" : "\n";
    lines.push({ kind, text: line.slice(1) + end, oldLine, newLine });
    if (kind !== "added") oldLine++;
    if (kind !== "removed") newLine++;
  });
  return lines;
}

/** The path that a file had before the change; its own if it is new. */
export function originOf({ path, old_path, moved_from }: DiffFile): string {
  return old_path ?? moved_from ?? path;
}
