import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { writablePath, writeWhole } from "@ocrl/config";
import {
  type Edit,
  type Finding,
  ifMissing,
  isVerbatim,
  lastLineOf,
  splitLines,
  withoutLineEnd,
} from "@ocrl/contracts";
import { linesKnownTo, numbered, soundEdits } from "../edits/lines.ts";
import { lineEndOf } from "../edits/style.ts";

/** Makes one review's fixes in the working tree, one finding at a time. */
export class Patcher {
  private readonly made = new Map<string, Edit[]>();

  constructor(private readonly root: string) {}

  /** False, with the file untouched, unless the reviewed lines and their neighbours are still there. */
  async apply(finding: Finding): Promise<boolean> {
    const edits = soundEdits(finding);
    const made = this.made.get(finding.path) ?? [];
    const isRewritten = (line: number): boolean => made.some((edit) => line >= edit.line && line <= lastLineOf(edit));
    const indexOf = (line: number): number =>
      made.reduce((index, edit) => index + (edit.line < line ? growthOf(edit) : 0), line - 1);
    const touched = edits.flatMap(({ line, expected }) => numbered(line, expected));
    if (edits.length === 0 || touched.some(([line]) => isRewritten(line))) return false;

    const file = await writablePath(this.root, finding.path);
    const bytes = await readFile(file).catch(ifMissing);
    if (!bytes || !isUtf8(bytes)) return false;
    const lines = splitLines(bytes.toString());
    const landmarks = [...linesKnownTo(finding)]
      .filter(([line, text]) => !isRewritten(line) && isVerbatim(text))
      .map(([line, text]) => ({ index: indexOf(line), text: withoutLineEnd(text) }));
    const offset = offsetOf(landmarks, lines.map(withoutLineEnd));
    if (offset === undefined) return false;

    for (const { line, expected, replacement } of edits.toReversed()) {
      const start = indexOf(line) + offset;
      // A checkout may have other line ends than the reviewed blob.
      const lineEnd = lineEndOf(lines[start] ?? "");
      lines.splice(start, splitLines(expected).length, lineEnd ? replacement.replace(/\r?\n/g, lineEnd) : replacement);
    }
    await writeWhole(file, lines.join(""));
    this.made.set(finding.path, [...made, ...edits]);
    return true;
  }
}

function growthOf({ expected, replacement }: Edit): number {
  return splitLines(replacement).length - splitLines(expected).length;
}

/** How far the lines have moved: not at all, or to exactly one place. */
function offsetOf(landmarks: { index: number; text: string }[], lines: string[]): number | undefined {
  const fits = (offset: number): boolean => landmarks.every(({ index, text }) => lines[index + offset] === text);
  if (fits(0)) return 0;
  const offsets = lines.map((_, index) => index - (landmarks[0]?.index ?? 0)).filter(fits);
  return offsets.length === 1 ? offsets[0] : undefined;
}
