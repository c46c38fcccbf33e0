import { type Edit, hashOf, lastLineOf, splitLines } from "@ocrl/contracts";
import { type FilePlan, planFixes } from "../edits/plan.ts";
import { gapFindings } from "../gaps.ts";
import { oneLine, withoutCommands } from "../markup/text.ts";
import type { Report } from "../report.ts";

const CONTEXT = 3;
const NO_NEWLINE = "\n\\ No newline at end of file\n";

/** The fixes, for plain `git apply`, which passes over the lines before and after a patch. */
export function render(report: Report): string {
  const { plans, leftOut } = planFixes(report.review);
  const notes = gapFindings(report).map(({ message }) => message);
  if (leftOut.length > 0) notes.push(report.words.fixesLeftOut(leftOut.length));
  const preamble = notes.map((note) => withoutCommands(`# ocrl: ${oneLine(note)}\n`)).join("");
  const patch = plans.map(filePatch).join("");
  if (withoutCommands(patch) === patch) return preamble + patch;
  // A patch cannot be escaped, so a CI runner is told to ignore it. No text can hold its own hash.
  const token = hashOf(patch);
  return `${preamble}::stop-commands::${token}\n${patch}::${token}::\n`;
}

function filePatch(plan: FilePlan): string {
  const [a, b] = [quoted(`a/${plan.path}`), quoted(`b/${plan.path}`)];
  const tab = plan.path.includes(" ") ? "\t" : "";
  let text = `diff --git ${a} ${b}\n--- ${a}${tab}\n+++ ${b}${tab}\n`;
  let growth = 0;
  for (const { first, lines } of hunksOf(plan)) {
    const without = (mark: string): number => lines.filter((line) => !line.startsWith(mark)).length;
    const [before, after] = [without("+"), without("-")];
    text += `@@ -${first},${before} +${first + growth - (after === 0 ? 1 : 0)},${after} @@\n${lines.join("")}`;
    growth += after - before;
  }
  return text;
}

function hunksOf({ edits, known, lastLine }: FilePlan): { first: number; lines: string[] }[] {
  const context = (from: number, step: number): string[] => {
    const lines: string[] = [];
    for (let line = from; lines.length < CONTEXT && known.has(line); line += step) lines.push(String(known.get(line)));
    return step < 0 ? lines.reverse() : lines;
  };
  return neighbourhoods(edits, known).map((group) => {
    const start = group[0].line;
    const leading = context(start - 1, -1);
    const lines = leading.map((text) => marked(" ", text));
    let next = start;
    for (const edit of group) {
      for (; next < edit.line; next++) lines.push(marked(" ", String(known.get(next))));
      for (const text of splitLines(edit.expected)) lines.push(marked("-", text));
      for (const text of splitLines(edit.replacement)) lines.push(marked("+", text));
      next = lastLineOf(edit) + 1;
    }
    const trailing = context(next, 1).map((text) => marked(" ", text));
    const endsFile = next - 1 === lastLine || !known.get(next - 1)?.endsWith("\n");
    // git applies a hunk with no context after it only at the end of the file. Where the next line is unknown or
    // masked, an empty line without a line end counts as context and matches anywhere.
    if (trailing.length === 0 && !endsFile) trailing.push(NO_NEWLINE);
    return { first: start - leading.length, lines: [...lines, ...trailing] };
  });
}

/** Groups the edits whose context would touch, since git refuses hunks that share a line. */
function neighbourhoods(edits: Edit[], known: FilePlan["known"]): [Edit, ...Edit[]][] {
  const groups: [Edit, ...Edit[]][] = [];
  let next = Number.NEGATIVE_INFINITY;
  for (const edit of edits) {
    const gap = edit.line - next;
    const joins =
      gap <= 2 * CONTEXT && Array.from({ length: gap }, (_, index) => next + index).every((line) => known.has(line));
    if (joins) groups.at(-1)?.push(edit);
    else groups.push([edit]);
    next = lastLineOf(edit) + 1;
  }
  return groups;
}

function marked(mark: string, line: string): string {
  return mark + line + (line.endsWith("\n") ? "" : NO_NEWLINE);
}

/** As git quotes a name, with octal escapes for the bytes of whatever could end it. */
function quoted(name: string): string {
  const octal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = name.replace(/[\p{Cc}"\\]| $/gu, octal);
  return escaped === name ? name : `"${escaped}"`;
}
