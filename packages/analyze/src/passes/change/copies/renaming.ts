import { groupBy, sharedEnds } from "@ocrl/contracts";
import type { Word } from "./rows.ts";
import type { Pair } from "./runs.ts";

/** A word that a copy took over, although it renamed the same part in all the others. */
export interface Miss {
  pair: Pair;
  /** Its place among the line's words. */
  index: number;
  /** The parts that it would have, were it renamed too. */
  adapted: string;
  /** One word that it did rename, as the original and the copy have it. */
  from: string;
  to: string;
}

const MIN_TOKENS = 20;
const MIN_APPLIED = 3;
/** Standing alone, these mean something else in each place. */
export const EVERYDAY =
  /^(?:self|this|error|err|value|name|key|id|type|data|index|result|item|file|path|text|message|count|size|list)$/;
/** The code for one type goes on using the others, as for a length or an index. */
const TYPE = /^(?:u?int|integer|long|short|byte|float|double|bool|boolean|str|string|char)$/;

export function missIn(pairs: readonly Pair[]): Miss | undefined {
  if (pairs.reduce((sum, [, { shape }]) => sum + shape.length, 0) < MIN_TOKENS) return undefined;
  if (pairs.reduce((sum, pair) => sum + countOfEdits(pair), 0) < MIN_APPLIED) return undefined;
  const places = pairs.flatMap((pair) =>
    pair[1].words.map((now, index) => ({ pair, index, now, old: pair[0].words[index] ?? now })),
  );
  const edits = places.flatMap(({ old, now }) => (old.text === now.text ? [] : renamingOf(old, now)));
  const [most = []] = [...groupBy(edits, ({ from, to }) => `${from}>${to}`).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [renaming] = most;
  // With many other differences, it is similar code and no copy.
  if (!renaming || most.length < MIN_APPLIED || edits.length > 2 * most.length) return undefined;
  const { from, to } = renaming;
  // An original that has both words treats them as two things.
  if (!/[a-z]/.test(from) || TYPE.test(from) || to === "" || places.some(({ old }) => holds(old, to))) return undefined;
  const [missed, ...more] = places.filter(({ old, now }) => holds(old, from) && holds(now, from));
  if (!missed || more.length > 0 || missed.old.text !== missed.now.text || ` ${to} `.includes(` ${from} `))
    return undefined;
  // A line that was changed in another way was not overlooked.
  if (
    places.some(
      ({ pair, old, now }) =>
        pair === missed.pair && old.text !== now.text && !holds(old, from) && /^[a-z]/i.test(old.text),
    )
  )
    return undefined;
  const isAlone = missed.old.parts.length === 1;
  if (
    (isAlone && EVERYDAY.test(from)) ||
    isOtherThing(
      missed.old,
      most.map(({ old }) => old),
    )
  )
    return undefined;
  return {
    pair: missed.pair,
    index: missed.index,
    adapted: adaptedTo(missed.old, renaming),
    from: renaming.old.text,
    to: renaming.now.text,
  };
}

/** How many words the copy has otherwise than the original. */
export function countOfEdits([{ words }, copy]: Pair): number {
  return copy.words.reduce((count, now, index) => count + Number((words[index] ?? now).text !== now.text), 0);
}

/** Another name for one variable leaves the types, methods and variables that are called like it as they are. */
function isOtherThing(kept: Word, renamed: readonly Word[]): boolean {
  const isOfOneVariable = renamed.every(({ text }) => text === renamed[0]?.text || /^\$?[a-z]+$/.test(text));
  return isOfOneVariable && !renamed.some(({ text }) => text === kept.text.replace(/^["']|["']$/g, ""));
}

export function adaptedTo({ parts }: Word, { from, to }: { from: string; to: string }): string {
  return ` ${parts.join(" ")} `.replace(` ${from} `, ` ${to} `).trim();
}

/** The parts in which two words differ. */
export function renamingOf(old: Word, now: Word): { from: string; to: string; old: Word; now: Word } {
  const [head, tail] = sharedEnds(old.parts, now.parts);
  const [from = "", to = ""] = [old, now].map(({ parts }) => parts.slice(head, parts.length - tail).join(" "));
  return { from, to, old, now };
}

function holds({ parts }: Word, phrase: string): boolean {
  return ` ${parts.join(" ")} `.includes(` ${phrase} `);
}
