import { adaptedTo, countOfEdits, EVERYDAY, type Miss, renamingOf } from "./renaming.ts";
import type { Row } from "./rows.ts";

/** How many lines on each side are taken to show what a series does. */
const REACH = 6;
const MIN_OTHERS = 2;
const TABLE_ROW = /^_+(?::|=>)/;

/**
 * In a series of lines that each name their own thing twice, as `a.width = b.width` does, a new line that names its own
 * once and a neighbour's the second time.
 */
export function missesInSeries(rows: readonly Row[], isNew: (row: Row) => boolean): Miss[] {
  return rows.flatMap((row, at) => {
    if (!isNew(row) || !/_.*_/.test(row.shape)) return [];
    const upToGap = (some: Row[]): Row[] => {
      const gap = some.findIndex(({ shape }) => shape !== row.shape);
      return gap < 0 ? some : some.slice(0, gap);
    };
    const others = [
      ...upToGap(rows.slice(Math.max(at - REACH, 0), at).reverse()),
      ...upToGap(rows.slice(at + 1, at + 1 + REACH)),
    ];
    for (const original of others.length < MIN_OTHERS ? [] : others) {
      const count = countOfEdits([original, row]);
      const hasOneMore = (one: Row) => one === original || countOfEdits([original, one]) === count + 1;
      const rest = count > 0 && others.every(hasOneMore) && others.filter((one) => one !== original);
      const miss = rest && missAgainst(row, original, rest);
      if (miss) return miss;
    }
    return [];
  });
}

/** Each of the rest differs from the original in one word more than the row does. */
function missAgainst(row: Row, original: Row, rest: readonly Row[]): Miss | undefined {
  const editsOf = ({ words }: Row) =>
    words.flatMap((now, index) => {
      const old = original.words[index] ?? now;
      return old.text === now.text ? [] : { index, ...renamingOf(old, now) };
    });
  const [own, theirs] = [editsOf(row), rest.map(editsOf)];
  const places = theirs[0]?.map(({ index }) => index) ?? [];
  const isOneRenaming = (edits: typeof own) =>
    edits.every(({ from, to }) => from === edits[0]?.from && to === edits[0].to && from !== "" && to !== "");
  const isRegular = theirs.every(
    (edits) => isOneRenaming(edits) && String(edits.map(({ index }) => index)) === String(places),
  );
  const missed = places.filter((index) => !own.some((edit) => edit.index === index));
  const [[edit], [index]] = [own, missed];
  if (!isRegular || !edit || index === undefined || missed.length > 1 || !isOneRenaming(own)) return undefined;
  // A table often lists an abbreviation beside the full name.
  const isAlias = /^[a-z]{2,4}$/.test(edit.to) && (edit.to[0] === edit.from[0] || TABLE_ROW.test(row.shape));
  // One variable is often passed on under a second name, such as `key` or `id`.
  const isPassedOn = row.words.length === 2 && EVERYDAY.test(edit.to);
  // Where the first name is the old one, a thing is used a second time, and none was forgotten.
  return index > edit.index && !isAlias && !isPassedOn
    ? {
        pair: [original, row],
        index,
        adapted: adaptedTo(row.words[index] ?? edit.old, edit),
        from: edit.old.text,
        to: edit.now.text,
      }
    : undefined;
}
