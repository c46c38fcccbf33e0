import { type FileChange, functionAt, type Source } from "@ocrl/code";
import { tokensIn } from "@ocrl/model";
import { asData, rowOf } from "./rows.ts";
import { split } from "./split.ts";
import { functionAround, headsOf, indentOf, linesIn } from "./structure.ts";

/** A line of the new side, or a removed one, which stands before the line that `line` names. */
export interface Row {
  line: number;
  mark: "+" | "-" | " ";
  text: string;
  tokens: number;
}

/** What one request shows of one file. */
export interface Listing {
  file: FileChange;
  rows: Row[];
  tokens: number;
}

/** Unchanged lines on each side of a change. */
const MARGIN = { inFunction: 3, elsewhere: 10 };
/** Showing so short a gap costs little more than marking it, and so short a file little more than its parts. */
const WHOLE = { gap: 3, file: 50 };
/** Of a deleted file, only the start is shown; what still uses it is found apart. */
const DELETED_LINES = 30;
const BOND = { gap: 0, betweenFunctions: 1, inFunction: 2, replacement: 1000, offCentre: 2000 };

/** The changes to a file, each with its whole function; cut between functions, or else blocks, to fit `capacity`. */
export function listingsOf(file: FileChange, capacity: number, contextLines: number | undefined): Listing[] {
  const rows = rowsOf(file, shownLines(file, contextLines));
  if (rows.length === 0) return [{ file, rows, tokens: tokensIn(headingOf(file)) }];
  const bonds = lazyBonds(file, rows);
  const bondAt = (index: number, from: number, to: number): number => {
    const isOffCentre = Math.abs(2 * index - from - to) > (to - from) * 0.8;
    return bonds(index) + (isOffCentre && bonds(index) >= BOND.inFunction ? BOND.offCentre : 0);
  };
  return split(rows, ({ tokens }) => tokens, bondAt, capacity)
    .filter((part) => part.some(({ mark }) => mark !== " "))
    .map((part) => ({ file, rows: part, tokens: part.reduce((total, { tokens }) => total + tokens, 0) }));
}

/** The lines that say where each run of rows lies: its class, its function, or the keys above it. */
export function headsFor({ file, rows }: Listing): number[] {
  if (file.partial) return [];
  return rows.flatMap(({ line }, index) => (line > (rows[index - 1]?.line ?? 0) + 1 ? headsOf(file.after, line) : []));
}

/** The lines of the new side that the listings show, by file. */
export function linesShown(listings: readonly Listing[]): Map<Source, Set<number>> {
  return new Map(
    listings.map(({ file, rows }) => [
      file.after,
      new Set(rows.flatMap(({ line, mark }) => (mark === "-" ? [] : line))),
    ]),
  );
}

/** `extra` are further unchanged lines of the file. */
export function textOf(listing: Listing, extra: Iterable<number>): string {
  const { file, rows } = listing;
  const shown = linesShown([listing]).get(file.after);
  const more = [...extra].flatMap((line) =>
    shown?.has(line) ? [] : { line, text: rowOf(file.after, line, file.added.has(line) ? "+" : " "), mark: " " },
  );
  let next = 1;
  const lines = [...rows, ...more]
    .sort((a, b) => a.line - b.line)
    .flatMap(({ line, mark, text }) => {
      const isAfterGap = line > next;
      next = mark === "-" ? line : line + 1;
      return isAfterGap ? ["…", text] : text;
    });
  const goesOn =
    file.entry.status === "deleted"
      ? file.removed.size > DELETED_LINES
      : file.partial || next <= file.after.lines.length;
  return [headingOf(file), ...lines, ...(goesOn && lines.length > 0 ? ["…"] : [])].join("\n");
}

function headingOf({ path, entry: { status, old_path } }: FileChange): string {
  const note = old_path ? ` (${status} from ${asData(old_path)})` : status === "modified" ? "" : ` (${status})`;
  return `## ${asData(path)}${note}`;
}

function shownLines(file: FileChange, contextLines: number | undefined): number[] {
  const { after } = file;
  if (file.partial) return file.hunks.flat().flatMap(({ kind, newLine }) => (kind === "removed" ? [] : newLine));
  const changed = [...new Set([...file.added, ...file.removed.values()])].sort((a, b) => a - b);
  const count = after.lines.length;
  if (changed.length > 0 && count <= WHOLE.file && contextLines === undefined)
    return linesIn({ first: 1, last: count });
  const lines: number[] = [];
  let around: { first: number; last: number } | undefined;
  for (const line of changed) {
    if (contextLines === undefined && !(around && line <= around.last)) around = functionAround(after, line);
    const margin = contextLines ?? (around ? MARGIN.inFunction : MARGIN.elsewhere);
    const first = Math.max(Math.min(line - margin, around?.first ?? line), 1);
    const last = Math.min(Math.max(line + margin, around?.last ?? line), count);
    const end = lines.at(-1) ?? 0;
    for (
      let each = first - end - 1 <= (contextLines === undefined ? WHOLE.gap : 0) ? end + 1 : first;
      each <= last;
      each++
    )
      lines.push(each);
  }
  return lines;
}

function rowsOf(file: FileChange, shown: readonly number[]): Row[] {
  const row = (line: number, mark: Row["mark"], text: string): Row => ({
    line,
    mark,
    text,
    tokens: tokensIn(text) + 1,
  });
  const removed = [...file.removed].slice(0, file.entry.status === "deleted" ? DELETED_LINES : undefined);
  return [
    ...removed.map(([oldLine, line]) => row(line, "-", rowOf(file.before, oldLine, "-"))),
    ...shown.map((line) => {
      const mark = file.added.has(line) ? "+" : " ";
      return row(line, mark, rowOf(file.after, line, mark));
    }),
  ].sort((a, b) => a.line - b.line);
}

/** Worked out only for a file that must be cut. */
function lazyBonds({ after }: FileChange, rows: readonly Row[]): (index: number) => number {
  const bondOf = (row: Row, previous: Row | undefined): number => {
    if (!previous || row.line > previous.line + 1) return BOND.gap;
    if (previous.mark === "-") return BOND.replacement;
    const around = functionAt(after, row.line);
    if (around?.top === row.line) return BOND.betweenFunctions;
    const text = after.lines[row.line - 1] ?? "";
    return BOND.inFunction + (/^\s*[\w"'<@#]/.test(text) ? indentOf(text) : BOND.replacement / 2) + (around ? 100 : 0);
  };
  let bonds: number[] | undefined;
  return (index) => {
    bonds ??= rows.map((row, at) => bondOf(row, rows[at - 1]));
    return bonds[index] ?? 0;
  };
}
