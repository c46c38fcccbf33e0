import { splitLines } from "@ocrl/contracts";

/** A diff entry from lines marked as in a unified diff. */
export function changedFile(path, lines) {
  const side = (without) => lines.filter((line) => !line.startsWith(without));
  const [before, after] = [side("+"), side("-")];
  const hunk = {
    old_start: Math.min(before.length, 1),
    old_lines: before.length,
    new_start: Math.min(after.length, 1),
    new_lines: after.length,
    lines,
  };
  const content = after.map((line) => `${line.slice(1)}\n`).join("");
  return { path, status: before.length > 0 ? "modified" : "added", hunks: [hunk], content };
}

export function addedFile(path, text) {
  return changedFile(
    path,
    splitLines(text).map((line) => `+${line.replace(/\n$/, "")}`),
  );
}
