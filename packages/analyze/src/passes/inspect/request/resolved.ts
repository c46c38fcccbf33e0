// Related code that the resolver finds.
import { type FunctionOutline, functionAt, isTest, type LineRange, type Source } from "@ocrl/code";
import type { Change } from "../../../change.ts";
import type { Listing } from "./listing.ts";
import { MAX_DEFINITION_LINES, type Related, WORTH } from "./related.ts";
import { linesIn } from "./structure.ts";

/** Each costs a search of the repository. */
const MOST = { runs: 40, functions: 12, callers: 3, callersOfHead: 6 };
/** Changed lines this close are looked at together. */
const RUN_GAP = 2;

/** The definitions that the added lines use, and the callers of the functions that the change edits. */
export async function resolvedFor(listings: readonly Listing[], { codebase }: Change): Promise<Related[]> {
  const related: Related[] = [];
  for (const { file, run } of listings.flatMap(addedRuns).slice(0, MOST.runs)) {
    const removed = file.hunks
      .flat()
      .flatMap(({ kind, text, newLine }) =>
        kind === "removed" && newLine >= run.first && newLine <= run.last + 1 ? text : [],
      )
      .join("");
    for (const { source, name, kind, ...range } of await codebase.definitionsUsedIn(file.after, run)) {
      // What the replaced lines used too is less likely to be misused now.
      const worth = WORTH.definition * (removed.includes(name) ? 0.5 : 1) * (kind === "function" ? 1 : 0.6);
      related.push({ source, lines: linesIn(range).slice(0, MAX_DEFINITION_LINES), worth, defines: name });
    }
  }
  const edited = listings.flatMap(editedFunctions).sort((a, b) => Number(b.isHead) - Number(a.isHead));
  for (const { home, outline, isHead } of edited.slice(0, MOST.functions)) {
    const callers = (await codebase.callersOf(home, outline.opening)).sort(
      (a, b) => Number(isTest(a.source)) - Number(isTest(b.source)),
    );
    callers.slice(0, isHead ? MOST.callersOfHead : MOST.callers).forEach(({ source, line }, rank) => {
      const lines = linesIn({ first: Math.max(line - 1, 1), last: Math.min(line + 2, source.lines.length) });
      related.push({
        source,
        lines,
        worth: (isHead ? WORTH.callerOfHead : WORTH.caller) / (rank + 1),
        calls: outline.name,
      });
    });
  }
  return related;
}

function addedRuns({ file, rows }: Listing): { file: Listing["file"]; run: LineRange }[] {
  const runs: LineRange[] = [];
  for (const { line } of rows.filter(({ mark }) => mark === "+")) {
    const run = runs.at(-1);
    if (run && line - run.last <= RUN_GAP + 1) run.last = line;
    else runs.push({ first: line, last: line });
  }
  return runs.map((run) => ({ file, run }));
}

/** `isHead` says that the change touches the signature. */
function editedFunctions({ file, rows }: Listing): { home: Source; outline: FunctionOutline; isHead: boolean }[] {
  const heads = new Map<FunctionOutline, boolean>();
  for (const { line, mark } of file.entry.status === "added" ? [] : rows) {
    const outline = mark === " " ? undefined : functionAt(file.after, line);
    if (outline?.name && line >= outline.first) heads.set(outline, heads.get(outline) || line <= outline.opening);
  }
  return [...heads].map(([outline, isHead]) => ({ home: file.after, outline, isHead }));
}
