import { FileChange } from "@ocrl/code";
import { type DiffFile, type Hunk, type HunkLine, hunkLines } from "@ocrl/contracts";
import { maskAt, type Span, withoutOverlaps } from "@ocrl/secrets";
import { byLine, type ScannedFile } from "./scanned-file.ts";

/** A file as the passes see it, beside what the masks hide. Only `file` may reach an output. */
export interface MaskedFile {
  file: FileChange;
  scanned: ScannedFile;
  /** The lines of the new side that hold a mask, ascending. */
  rawLines: Map<number, RawLine>;
}

export interface RawLine {
  text: string;
  /** In order and apart. */
  spans: Span[];
}

export interface Masker {
  /** Finds every mention of the values that the whole change holds. */
  find(text: string): Span[];
  nameOf(path: string): string;
}

/** The lines keep their numbers, and one that both sides share is masked alike on both. */
export function maskFile(scanned: ScannedFile, { find, nameOf }: Masker): MaskedFile {
  const { entry, raw, before, after } = scanned;
  const spans = byLine(raw.after.text, find(raw.after.text)) as Map<number, Span[]>;
  const add = (line: number, more: Span[] | undefined): unknown =>
    more && spans.set(line, [...(spans.get(line) ?? []), ...more]);
  for (const [line, secrets] of after) add(line, secrets);
  for (const { kind, oldLine, newLine } of raw.hunks.flat()) if (kind === "context") add(newLine, before.get(oldLine));
  const rawLines = new Map(
    [...spans]
      .sort(([a], [b]) => a - b)
      .map(([line, found]) => [line, { text: raw.after.lines[line - 1] ?? "", spans: withoutOverlaps(found) }]),
  );

  const spansOf = ({ kind, text, oldLine, newLine }: HunkLine): Span[] =>
    kind === "removed"
      ? withoutOverlaps([...(before.get(oldLine) ?? []), ...find(text)])
      : (rawLines.get(newLine)?.spans ?? []);
  const maskHunk = (hunk: Hunk): Hunk => {
    const pending = hunkLines(hunk).reverse();
    const maskLine = (line: string): string => line[0] + maskAt(line.slice(1), spansOf(pending.pop() as HunkLine));
    return { ...hunk, lines: hunk.lines.map((line) => (line.startsWith("\\") ? line : maskLine(line))) };
  };
  const masked: DiffFile = {
    ...entry,
    path: nameOf(entry.path),
    ...(entry.old_path !== undefined && { old_path: nameOf(entry.old_path) }),
    ...(entry.moved_from !== undefined && { moved_from: nameOf(entry.moved_from) }),
    hunks: entry.hunks.map(maskHunk),
    ...(entry.content !== undefined && {
      content:
        rawLines.size === 0
          ? raw.after.text
          : raw.after.lines.map((text, index) => maskAt(text, rawLines.get(index + 1)?.spans ?? [])).join(""),
    }),
  };
  return { file: new FileChange(masked), scanned, rawLines };
}
