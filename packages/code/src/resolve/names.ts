import { indexBy } from "@ocrl/contracts";
import { type Language, libraryOf } from "@ocrl/languages";
import { expand } from "brace-expansion";
import { wordsOf } from "../nodes.ts";

/** One name that an expression goes by, such as `os.path.join`. A call's result goes by the name of the call. */
export interface Name {
  path: readonly string[];
  /** How many leading parts say only where it comes from, and may be left out when it is written down. */
  optional: number;
  /** It was not reached as a member of anything. */
  isBare: boolean;
}

interface NamePattern {
  path: string[];
  /** It starts with `$_`, which stands for any object. */
  isOnAny: boolean;
  /** What follows the colon: where a call takes the value that matters. */
  positions: string[];
}

const NONE: NamePattern[] = [];
const ANY = "$_";
const MAX_PARTS = 12;

export function bareName(origin: "global" | "local" | "import" | "value", ...path: string[]): Name {
  return { path: [origin, ...path], optional: origin === "value" ? 0 : Math.max(path.length, 1), isBare: true };
}

export function memberName({ path, optional }: Name, member: string): Name {
  return path.length < MAX_PARTS
    ? { path: [...path, member], optional, isBare: false }
    : { path: ["value", ...path.slice(2), member], optional: 0, isBare: false };
}

/** The parts of a module's or a type's name, whatever the language puts between them. */
export function partsOf(name: string): string[] {
  return name
    .replace(/^node:/, "")
    .split(/::|[./\\]/)
    .filter(Boolean);
}

/**
 * A list of names as rules and libraries write them: `os.{system,popen}`, `$_.query*`, `<logger>.info`. A name in angle
 * brackets stands for each entry of that list in the language's library.
 */
export class NameList {
  readonly #entries: string[];
  #byLast: Map<string, NamePattern[]> | undefined;
  #globbed: NamePattern[] = [];
  readonly #candidates = new Map<string, NamePattern[]>();
  #texts: { exact: Set<string>; globs: string[] } | undefined;
  readonly #worded = new Map<string, boolean>();
  #phrases: string[][] | undefined;

  constructor(entries: readonly string[], language: Language) {
    this.#entries = entries.flatMap((entry) => expanded(entry, language, 0));
  }

  get entries(): readonly string[] {
    return this.#entries;
  }

  /** The positions of the first entry that fits one of the names; absent if none does. */
  match(names: readonly Name[]): string[] | undefined {
    for (const name of names) {
      const found = this.#endingWith(name.path.at(-1) ?? "").find((pattern) => fits(pattern, name));
      if (found) return found.positions;
    }
    return undefined;
  }

  mayEndWith(last: string): boolean {
    return this.#endingWith(last).length > 0;
  }

  /** Whether an entry is the text itself. */
  hasText(text: string): boolean {
    this.#texts ??= { exact: new Set(this.#entries), globs: this.#entries.filter((entry) => entry.includes("*")) };
    return this.#texts.exact.has(text) || this.#texts.globs.some((glob) => fitsGlob(glob, text));
  }

  /** Whether an entry's words, between underscores, stand, in a row, among those of a name. `^` and `$` tie an entry to an end. */
  hasWords(name: string): boolean {
    let found = this.#worded.get(name);
    if (found === undefined) {
      this.#phrases ??= this.#entries.map((entry) => entry.split("_"));
      const words = ["^", ...wordsOf(name), "$"];
      found = this.#phrases.some((phrase) =>
        words.some((_, start) => phrase.every((word, index) => fitsGlob(word, words[start + index] ?? ""))),
      );
      // A string's content is no name, and is never asked twice.
      if (name.length < 100) this.#worded.set(name, found);
    }
    return found;
  }

  #endingWith(last: string): NamePattern[] {
    if (!this.#byLast) {
      const patterns = this.#entries.map(patternOf);
      this.#globbed = patterns.filter(({ path }) => path.at(-1)?.includes("*"));
      this.#byLast = indexBy(patterns, ({ path }) => path.slice(-1));
    }
    if (this.#globbed.length === 0) return this.#byLast.get(last) ?? NONE;
    let found = this.#candidates.get(last);
    if (!found) {
      found = [
        ...(this.#byLast.get(last) ?? []),
        ...this.#globbed.filter(({ path }) => fitsGlob(path.at(-1) ?? "", last)),
      ];
      this.#candidates.set(last, found);
    }
    return found;
  }
}

const lists = new Map<Language, Map<string, NameList>>();

/** One list of a language's library. */
export function libraryList(name: string, language: Language): NameList {
  const byName = lists.get(language) ?? new Map<string, NameList>();
  const list = byName.get(name) ?? new NameList([`<${name}>`], language);
  lists.set(language, byName.set(name, list));
  return list;
}

function expanded(entry: string, language: Language, depth: number): string[] {
  const [, name, rest] = /^<([\w-]+)>(.*)/.exec(entry) ?? [];
  if (!name)
    return entry.includes(",") ? expand(entry.replaceAll("${", "$\0{")).map((one) => one.replace("\0", "")) : [entry];
  const library = libraryOf(language);
  const entries = depth < MAX_PARTS && Object.hasOwn(library, name) ? library[name] : [];
  return (entries ?? []).flatMap((one) => expanded(one + rest, language, depth + 1));
}

function patternOf(entry: string): NamePattern {
  const [name = "", ...positions] = entry.replaceAll("()", "").split(/(?<!:):(?!:)/);
  const path = partsOf(name);
  return { path: path[0] === ANY ? path.slice(1) : path, isOnAny: path[0] === ANY, positions };
}

function fits({ path, isOnAny }: NamePattern, name: Name): boolean {
  const skipped = name.path.length - path.length;
  if (isOnAny ? skipped < 1 || name.isBare : skipped < 0 || skipped > name.optional) return false;
  return path.every((part, index) => fitsGlob(part, name.path[skipped + index] ?? ""));
}

const globs = new Map<string, string[]>();

/** `*` stands for any run of characters. */
function fitsGlob(glob: string, text: string): boolean {
  if (!glob.includes("*")) return glob === text;
  const pieces = globs.get(glob) ?? glob.split("*");
  globs.set(glob, pieces);
  const [head = "", tail = ""] = [pieces[0], pieces.at(-1)];
  if (!text.startsWith(head) || !text.endsWith(tail)) return false;
  let offset = head.length;
  for (const middle of pieces.slice(1, -1)) {
    const found = offset < 0 ? -1 : text.indexOf(middle, offset);
    offset = found < 0 ? -1 : found + middle.length;
  }
  return offset >= 0 && offset <= text.length - tail.length;
}
