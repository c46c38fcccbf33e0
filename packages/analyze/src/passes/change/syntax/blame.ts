import type { FileChange } from "@ocrl/code";
import type { HunkLine } from "@ocrl/contracts";

/**
 * The line to report for a fault. A parser notices a lost bracket only much later, often at the end of the file, so the
 * hunk that upsets their count is a better place than the parser's.
 */
export function blamedLine({ hunks, added, after }: FileChange, line: number): number {
  const isAtEnd = after.lines.slice(line).every((text) => text.trim() === "");
  if (added.has(line) && !isAtEnd && !/^\s*(?:export|public|private|def|func|fn)\b/.test(after.lines[line - 1] ?? ""))
    return line;
  const upset = hunks.find((hunk) => balanceOf(hunk, "added") !== balanceOf(hunk, "removed"));
  const changed = upset?.filter(({ kind }) => kind !== "context").map(({ newLine }) => newLine) ?? [];
  const blamed = changed.find((each) => opensUnclosedBlock(after.lines, each - 1));
  return blamed ?? (added.has(line) ? line : (changed.findLast((each) => each <= line) ?? changed[0] ?? line));
}

function balanceOf(hunk: readonly HunkLine[], side: HunkLine["kind"]): number {
  const text = hunk.flatMap(({ kind, text }) => (kind === side ? text : [])).join("");
  return text.replace(/[^([{]/g, "").length - text.replace(/[^)\]}]/g, "").length;
}

/** By its indentation: the next line that stands as far left closes nothing. */
function opensUnclosedBlock(lines: readonly string[], index: number): boolean {
  const text = lines[index] ?? "";
  if (!/[([{]\s*$/.test(text)) return false;
  const indent = text.search(/\S/);
  const next = lines
    .slice(index + 1, index + 500)
    .find((other) => /^\s*$/.test(other) === false && other.search(/\S/) <= indent);
  return next === undefined ? index + 500 >= lines.length : next.search(/\S/) < indent || !/^\s*[)\]}]/.test(next);
}
