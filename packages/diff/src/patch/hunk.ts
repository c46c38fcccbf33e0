import { type Hunk, NO_NEWLINE } from "@ocrl/contracts";
import parser, { type File } from "gitdiff-parser";
import type { Cursor } from "./cursor.ts";

export const HUNK_HEADER = /^@@ -\d{1,9}(?:,(\d{1,9}))? \+\d{1,9}(?:,(\d{1,9}))? @@/;

const MARKERS = { insert: "+", delete: "-", normal: " " };
const PLAIN_FILE_HEADER = "diff --git a/x b/x\n--- a/x\n+++ b/x\n";

/** Reads the hunks of one file, and refuses them unless each has the lines it counts and follows the one before. */
export function readHunks(cursor: Cursor): Hunk[] {
  const hunks: Hunk[] = [];
  let oldEnd = 0;
  let newEnd = 0;
  while (cursor.peek()?.startsWith("@")) {
    const hunk = readHunk(cursor);
    const oldBefore = linesBefore(hunk.old_start, hunk.old_lines);
    const newBefore = linesBefore(hunk.new_start, hunk.new_lines);
    if (oldBefore < oldEnd || newBefore < newEnd) throw cursor.fault("the patch is damaged: its hunks overlap");
    oldEnd = oldBefore + hunk.old_lines;
    newEnd = newBefore + hunk.new_lines;
    hunks.push(hunk);
  }
  while (cursor.peek()?.startsWith(" ")) cursor.take();
  const next = cursor.peek() ?? "";
  // What may follow is the next file's header, or the signature of a mail.
  if (/^[-+]/.test(next) && !/^-- ?$/.test(next) && !(next.startsWith("--- ") && cursor.peek(1)?.startsWith("+++ "))) {
    throw cursor.fault("the patch is damaged: a hunk has more lines than it counts");
  }
  return hunks;
}

/** An empty side names the line before the hunk, and any other its own first line. */
export function linesBefore(start: number, count: number): number {
  return count === 0 ? start : start - 1;
}

function readHunk(cursor: Cursor): Hunk {
  const header = HUNK_HEADER.exec(cursor.peek() ?? "");
  if (!header) throw cursor.fault("the patch is cut short or damaged at a hunk's header");
  cursor.take();
  const counts = { old_lines: Number(header[1] ?? 1), new_lines: Number(header[2] ?? 1) };
  let { old_lines: oldLeft, new_lines: newLeft } = counts;
  const checked = [header[0]];
  while (oldLeft > 0 || newLeft > 0) {
    const found = cursor.peek();
    if (found === undefined) throw cursor.fault("the patch is cut short inside a hunk");
    // Editors and mailers strip the space from a blank context line.
    const line = found === "" || found === "\r" ? ` ${found}` : found;
    if (line[0] !== "+") oldLeft--;
    if (line[0] !== "-") newLeft--;
    if (!/^[-+ ]/.test(line) || oldLeft < 0 || newLeft < 0) {
      throw cursor.fault("the patch is cut short or damaged: a hunk lacks the lines it counts");
    }
    checked.push(line);
    cursor.take();
    if (cursor.peek()?.startsWith("\\")) checked.push(cursor.take() as string);
  }
  return { ...decode(checked), ...counts };
}

/** gitdiff-parser is right only on whole hunks under a plain header, and reads a count of 0 as 1. */
function decode(checked: string[]): Pick<Hunk, "old_start" | "new_start" | "lines"> {
  const [{ hunks, oldEndingNewLine, newEndingNewLine }] = parser.parse(PLAIN_FILE_HEADER + checked.join("\n")) as [
    File,
  ];
  const { oldStart, newStart, changes } = hunks[0] as File["hunks"][number];
  const unended = [
    oldEndingNewLine ? -1 : changes.findLastIndex(({ type }) => type !== "insert"),
    newEndingNewLine ? -1 : changes.findLastIndex(({ type }) => type !== "delete"),
  ];
  const lines = changes.flatMap(({ type, content }, index) =>
    unended.includes(index) ? [MARKERS[type] + content, NO_NEWLINE] : MARKERS[type] + content,
  );
  return { old_start: oldStart, new_start: newStart, lines };
}
