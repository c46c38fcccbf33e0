// The names that a change touches, and where else they stand. It goes by words, so it serves every language, and the
// keys, routes and columns that no resolver knows.
import { functionAt, type Source } from "@ocrl/code";
import { nearestFirst } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import { isProseOrData } from "./files.ts";
import type { Listing } from "./listing.ts";

export interface Name {
  word: string;
  /** The file of the change in which it was first met. */
  home: Source;
  /** How many added and removed lines hold it. */
  added: number;
  removed: number;
  isCalled: boolean;
  /** It names a function that the change edits. */
  isEdited?: boolean;
}

export interface Mention {
  source: Source;
  line: number;
}

const WORD = /[A-Za-z_][A-Za-z\d_]{2,59}(?:-[a-z]{2,20}){0,4}/g;
const COMMENT = /^\s*(?:\/\/|\/?\*|#\s|--\s|<!--)/;
/** Of two or more parts, which few names of a language or of English are. */
const COMPOUND = /[a-z\d][A-Z]|[A-Za-z][_-][A-Za-z]/;
const MAX = { names: 80, files: 600, fileLength: 400_000, lineLength: 400 };

export function namesIn(listings: readonly Listing[]): Name[] {
  const names = new Map<string, Name>();
  const nameOf = (word: string, home: Source): Name => {
    const name = names.get(word) ?? { word, home, added: 0, removed: 0, isCalled: false };
    names.set(word, name);
    return name;
  };
  for (const { file, rows } of listings) {
    for (const { line, mark, text } of rows.filter((row) => row.mark !== " ")) {
      const outline =
        file.entry.status === "modified" || file.entry.status === "renamed" ? functionAt(file.after, line) : undefined;
      if (outline?.name && line >= outline.first) nameOf(outline.name, file.after).isEdited = true;
      const code = text.slice(text.indexOf(mark) + 1, MAX.lineLength);
      for (const { 0: word, index } of COMMENT.test(code) ? [] : code.matchAll(WORD)) {
        const name = nameOf(word, file.after);
        name[mark === "+" ? "added" : "removed"]++;
        name.isCalled ||= mark === "+" && (code[index + word.length] === "(" || code[index - 1] === "<");
      }
    }
  }
  return [...names.values()];
}

/** Whether a search of the whole repository for it is likely to find the same thing. */
export function isDistinctive({ word }: Name): boolean {
  return COMPOUND.test(word);
}

/** Where the names stand, the nearest files first. `isWhole` says that no file was passed over. */
export async function mentionsOf(
  names: readonly Name[],
  { codebase, repository, source: { kind } }: Change,
): Promise<{ mentions: Map<string, Mention[]>; isWhole: boolean }> {
  const sought = names
    .filter(isDistinctive)
    .sort((a, b) => Number(a.added > 0 && a.removed > 0) - Number(b.added > 0 && b.removed > 0))
    .slice(0, MAX.names);
  const mentions = new Map(sought.map(({ word }): [string, Mention[]] => [word, []]));
  const found = (await codebase.filesWith([...mentions.keys()])).filter((path) => !isProseOrData(path));
  const paths = nearestFirst(found.sort(), [...new Set(names.map(({ home }) => home.path))]);
  for (const source of await codebase.read(paths.slice(0, MAX.files))) {
    for (const [word, lines] of source.text.length > MAX.fileLength ? [] : wordsOf(source)) {
      const known = mentions.get(word);
      if (known) for (const line of lines) known.push({ source, line });
    }
  }
  return { mentions, isWhole: repository !== undefined && kind !== "patch" && paths.length <= MAX.files };
}

const indexes = new WeakMap<Source, Map<string, number[]>>();

/** The lines that hold each word, comments aside. */
export function wordsOf(source: Source): Map<string, number[]> {
  const known = indexes.get(source);
  if (known) return known;
  const index = new Map<string, number[]>();
  source.lines.forEach((text, at) => {
    for (const word of text.length > MAX.lineLength || COMMENT.test(text) ? [] : (text.match(WORD) ?? [])) {
      const lines = index.get(word);
      if (!lines) index.set(word, [at + 1]);
      else if (lines.at(-1) !== at + 1) lines.push(at + 1);
    }
  });
  indexes.set(source, index);
  return index;
}
