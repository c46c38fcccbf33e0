import { dirname, extname } from "node:path/posix";
import { type FileChange, isInInlineTest, isTest, wordsOf } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import type { Change } from "../../../change.ts";
import type { CopyMessages } from "../../../locales/copies.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { type Miss, missIn } from "./renaming.ts";
import { type Row, rowReader } from "./rows.ts";
import { runsBetween } from "./runs.ts";
import { missesInSeries } from "./series.ts";

/** A new file is compared with this many in its folder, those with the most similar names. */
const MAX_SIBLINGS = 8;
/** The original, the copy and a copy of that. */
const MAX_USES = 3;
/** More lines than this are not copied and adapted by hand. */
const MAX_COPIED_LINES = 1000;

/** Added code that repeats other code under another name, and keeps the old name in one place. */
export async function unadaptedCopies({ files, codebase }: Change, say: CopyMessages): Promise<Found[]> {
  const copies = files.filter(
    ({ added, after }) =>
      added.size > 0 && added.size <= MAX_COPIED_LINES && after.language && !after.isTooLong && !isTest(after),
  );
  const created = copies.filter(({ entry }) => entry.status === "added");
  const listing = created.length > 0 ? await codebase.listing() : undefined;
  const siblings = new Map(created.map(({ path }) => [path, siblingsOf(path, listing?.inFolder(dirname(path)) ?? [])]));
  await codebase.read([...siblings.values()].flat());
  const found: Found[] = [];
  const rowsOf = rowReader();
  for (const file of copies) {
    const others = await codebase.read(siblings.get(file.path) ?? []);
    for (const { pair, index, from, to } of missesIn(file, rowsOf(file.after), others.map(rowsOf))) {
      const [original, { line, words }] = pair;
      const evidence = [evidenceAt(original.source, original.line)];
      const message = say.unadapted(words[index]?.text ?? "", from, to, evidence);
      found.push({ rule: "unadapted-copy", path: file.path, line, ...message, evidence });
    }
  }
  return found;
}

function siblingsOf(path: string, inFolder: readonly string[]): string[] {
  const own = new Set(wordsOf(path));
  const likeness = (other: string) => wordsOf(other).filter((word) => own.has(word)).length;
  return inFolder
    .filter((other) => other !== path && extname(other) === extname(path))
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, MAX_SIBLINGS);
}

function missesIn(file: FileChange, own: readonly Row[], others: readonly Row[][]): Miss[] {
  // A line that only moved, or was only indented, is not new.
  const old = new Set([...file.removed.keys()].map((line) => file.before.lines[line - 1]?.trim()));
  const isNew = (row: Row) => row.source === file.after && file.added.has(row.line);
  const runs = [own, ...others].flatMap((originals) => runsBetween(originals, own, isNew));
  const misses = [...runs.flatMap((run) => missIn(run) ?? []), ...missesInSeries(own, isNew)].filter(
    ({ pair: [, copy] }) => !old.has(file.after.lines[copy.line - 1]?.trim()),
  );
  const twins =
    misses.length > 0
      ? groupBy(
          runs.flatMap((run) => run.map((pair) => ({ pair, run }))),
          ({ pair }) => pair[1],
        )
      : undefined;
  // Where a third version has the same word too, it belongs to all of them.
  const isCommon = ({ pair: [original, copy], index }: Miss): boolean =>
    (twins?.get(copy) ?? []).some(
      ({ pair: [third], run }) =>
        third !== original &&
        (isNew(original) || !isNew(third)) &&
        third.words[index]?.text === copy.words[index]?.text &&
        missIn(run)?.pair[1] !== copy,
    );
  return [
    ...new Map(
      misses.filter((miss) => !isCommon(miss) && !isIntended(miss, own)).map((miss) => [miss.pair[1], miss]),
    ).values(),
  ];
}

/** Whether it is in a test, or is a name that the file uses all over and that has no counterpart there. */
function isIntended({ pair: [, { source, line, words }], index, adapted }: Miss, rows: readonly Row[]): boolean {
  const kept = words[index]?.text ?? "";
  const start = source.offsetOf(line) + (source.lines[line - 1] ?? "").indexOf(kept);
  const node = source.facts?.tree.nodeAt({ start, end: start + kept.length });
  if (node && isInInlineTest(node)) return true;
  const all = rows.flatMap((row) => row.words);
  const isName = node?.role !== "string" && node?.parent?.role !== "string";
  const isUsedWidely = all.filter(({ text }) => text === kept).length > MAX_USES;
  return isName && isUsedWidely && !all.some(({ parts }) => parts.join(" ") === adapted);
}
