import { posix } from "node:path";
import { functionAt, isTestPath, type Source } from "@ocrl/code";
import type { Change } from "../../../change.ts";
import { stemOf } from "./groups.ts";
import type { Listing } from "./listing.ts";
import { isDistinctive, type Mention, mentionsOf, type Name, namesIn, wordsOf } from "./names.ts";
import { blockFrom, linesIn } from "./structure.ts";

/** Lines outside the change that bear on it. Of two, the one with the higher worth for its length is shown first. */
export interface Related {
  source: Source;
  lines: number[];
  worth: number;
}

const WORTH = { declaration: 4, leftBehind: 8, definition: 10, callerOfHead: 8, caller: 3, mention: 1.2 };
const MOST = { definitionLines: 40, definitions: 2, callers: 3, leftBehind: 6, mentions: 3, unknown: 12 };
/** A name that stands in more places than this is part of the project's vocabulary. */
const RARE = 12;
const DEFINING =
  /\b(?:def|fn|fun|func|function|sub|class|interface|struct|enum|record|trait|type|define|table)\s+(?:\([^()]{0,80}\)\s+)?["`&*]?$/i;
const DECLARING =
  /^(?:export |pub |public |static |readonly |final )*(?:const |let |var |val |static )?(?:[\w<>[\]]+ )?$/;

/** What the rest of the repository says of the names in a change, and the names that it has nowhere else. */
export async function relatedTo(
  listings: readonly Listing[],
  change: Change,
): Promise<{ related: Related[]; unknown: string[] }> {
  const names = namesIn(listings);
  const { mentions, isWhole } = await mentionsOf(names, change);
  const shown = new Map(
    listings.map(({ file, rows }) => [
      file.after,
      new Set(rows.flatMap(({ line, mark }) => (mark === "-" ? [] : line))),
    ]),
  );
  const changed = new Map(change.files.map((file) => [file.after, file]));
  const isHidden = ({ source, line }: Mention): boolean => !shown.get(source)?.has(line);
  // Another request's file can be edited without this request being asked again.
  const isSettled = ({ source }: Mention): boolean => shown.has(source) || !changed.has(source);

  const related = names.flatMap((name) => {
    const all = mentions.get(name.word) ?? [];
    const elsewhere = all.filter(isHidden);
    return [
      ...declarationOf(name),
      ...(name.added > 0 && !name.edits ? definitionsOf(name, all) : []),
      ...(name.edits ? callersOf(name, all, elsewhere) : []),
      ...(name.added === 0 && name.removed > 0 ? leftBehindBy(name, elsewhere) : []),
      ...(name.added > 0 && isDistinctive(name) && all.length <= RARE
        ? othersOf(name, elsewhere.filter(isSettled))
        : []),
    ];
  });
  const unknown = names.filter(
    (name) =>
      isWhole && isDistinctive(name) && name.removed === 0 && !name.edits && mentions.get(name.word)?.length === 1,
  );
  return { related, unknown: unknown.slice(0, MOST.unknown).map(({ word }) => word) };
}

/** A name is imported or declared where its file first has it. */
function declarationOf({ word, home, added, isCalled, edits }: Name): Related[] {
  const [line] = added > 0 && !edits ? (wordsOf(home).get(word) ?? []) : [];
  if (
    line === undefined ||
    functionAt(home, line) ||
    !(isCalled || /[A-Z_]/.test(word) || /import|require|include|use /.test(home.lines[line - 1] ?? ""))
  )
    return [];
  return [{ source: home, lines: [line], worth: WORTH.declaration }];
}

function definitionsOf(name: Name, mentions: readonly Mention[]): Related[] {
  const { home, word } = name;
  const all = mentions.filter((mention) => isSameKind(home, mention.source) && defines(mention, word));
  const own = all.filter(({ source }) => source === home);
  const linked = own.length > 0 ? own : all.filter(({ source }) => sees(home, source));
  const chosen = linked.length > 0 || !isDistinctive(name) ? linked : all;
  return (chosen.length <= MOST.definitions ? chosen : []).map(({ source, line }) => {
    const outline = functionAt(source, line);
    const range =
      outline?.name === word
        ? { first: Math.max(outline.top, outline.first - 4), last: outline.last }
        : blockFrom(source, line);
    const worth = (WORTH.definition * (name.removed > 0 ? 0.5 : 1) * (name.isCalled ? 1 : 0.6)) / chosen.length;
    return { source, lines: linesIn(range).slice(0, MOST.definitionLines), worth };
  });
}

function callersOf(name: Name, all: readonly Mention[], elsewhere: readonly Mention[]): Related[] {
  const isUnique = isDistinctive(name) && all.filter((mention) => defines(mention, name.word)).length <= 1;
  const callers = elsewhere.filter(
    (mention) =>
      !defines(mention, name.word) &&
      !/^\s*(?:import|from|use|export \{)\b/.test(mention.source.lines[mention.line - 1] ?? "") &&
      (isUnique ||
        (isSameKind(name.home, mention.source) && sees(mention.source, name.home) && isCall(mention, name.word))),
  );
  const worth = name.edits === "head" ? WORTH.callerOfHead : WORTH.caller;
  return productFirst(callers)
    .slice(0, MOST.callers * (name.edits === "head" ? 2 : 1))
    .map(({ source, line }, rank) => ({
      source,
      lines: linesIn({ first: Math.max(line - 1, 1), last: Math.min(line + 2, source.lines.length) }),
      worth: worth / (rank + 1),
    }));
}

/** Lines that still use a name which the change takes out of its file, or of which it removes a use. */
function leftBehindBy(name: Name, elsewhere: readonly Mention[]): Related[] {
  if (!isDistinctive(name) || elsewhere.length > 2 * RARE) return [];
  const isDefined = elsewhere.some((mention) => defines(mention, name.word));
  return productFirst(elsewhere)
    .slice(0, isDefined ? 2 : MOST.leftBehind)
    .map(({ source, line }, rank) => ({
      source,
      lines: [line],
      worth: (isDefined ? WORTH.mention : WORTH.leftBehind) / (rank + 1),
    }));
}

function othersOf({ removed }: Name, elsewhere: readonly Mention[]): Related[] {
  return productFirst(elsewhere)
    .slice(0, MOST.mentions)
    .map(({ source, line }, rank) => ({
      source,
      lines: [line],
      worth: (WORTH.mention * (removed > 0 ? 0.5 : 1)) / (rank + 1),
    }));
}

function defines({ source, line }: Mention, word: string): boolean {
  const text = source.lines[line - 1] ?? "";
  const at = text.indexOf(word);
  const [before, after] = [text.slice(0, at), text.slice(at + word.length)];
  if (DEFINING.test(before) || (DECLARING.test(before) && /^\s*(?::[^=]{1,60})?=[^=]/.test(after))) return true;
  const outline = /^\s*[(<=:]/.test(after) && !/[.=(]\s*$/.test(before) ? functionAt(source, line) : undefined;
  return outline?.name === word && line >= outline.first && line <= outline.opening;
}

function isCall({ source, line }: Mention, word: string): boolean {
  return source.lines[line - 1]?.includes(`${word}(`) ?? false;
}

/** A file sees its own folder, and any file that it names. */
function sees(from: Source, to: Source): boolean {
  return posix.dirname(from.path) === posix.dirname(to.path) || wordsOf(from).has(stemOf(to.path));
}

function isSameKind(a: Source, b: Source): boolean {
  const kindOf = ({ path }: Source): string =>
    posix
      .extname(path)
      .replace(/^\.(?:[cm]?[jt]sx?|vue|svelte)$/, "script")
      .replace(/^\.(?:[ch](?:pp)?|cc)$/, "c");
  return kindOf(a) === kindOf(b);
}

function productFirst(mentions: readonly Mention[]): Mention[] {
  return mentions.toSorted((a, b) => Number(isTestPath(a.source.path)) - Number(isTestPath(b.source.path)));
}
