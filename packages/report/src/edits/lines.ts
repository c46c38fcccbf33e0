import { type Edit, type Finding, isVerbatim, lastLineOf, splitLines } from "@ocrl/contracts";

/** The lines of a file that a review knows, by number, each with its line end. */
export type KnownLines = Map<number, string>;

export function numbered(first: number, text: string): [number, string][] {
  return splitLines(text).map((line, index) => [first + index, line]);
}

export function linesKnownTo({ excerpt, edits }: Finding): KnownLines {
  return new Map([
    ...edits.flatMap(({ line, expected }) => numbered(line, expected)),
    ...(excerpt ? numbered(excerpt.line, excerpt.text) : []),
  ]);
}

/** A finding's edits in order, or none if they disagree with its code or with one another. */
export function soundEdits(finding: Finding): Edit[] {
  const known = linesKnownTo(finding);
  const edits = finding.edits.toSorted((a, b) => a.line - b.line);
  const isSound = (edit: Edit, index: number): boolean =>
    isVerbatim(edit.expected + edit.replacement) &&
    numbered(edit.line, edit.expected).every(([line, text]) => known.get(line) === text) &&
    lastLineOf(edit) < (edits[index + 1]?.line ?? Number.POSITIVE_INFINITY);
  return edits.every(isSound) ? edits.filter(({ expected, replacement }) => expected !== replacement) : [];
}

/** Lines `first` to `last` with the edits made, if all of those lines are known. The edits are in order. */
export function editedText(known: KnownLines, edits: Edit[], first: number, last: number): string | undefined {
  let text = "";
  for (let line = first, next = 0; line <= last; line++) {
    const edit = edits[next]?.line === line ? edits[next++] : undefined;
    const part = edit?.replacement ?? known.get(line);
    if (part === undefined || !isVerbatim(part)) return undefined;
    text += part;
    if (edit) line = lastLineOf(edit);
  }
  return text;
}
