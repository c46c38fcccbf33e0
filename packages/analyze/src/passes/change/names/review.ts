import { dirname, extname } from "node:path/posix";
import { type Definition, type FileChange, mayHoldCode, type Node, type Source } from "@ocrl/code";
import { type Finding, memoised } from "@ocrl/contracts";
import { type Layout, nearestFirst, type Resolving } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import { NAME_MESSAGES, type NameMessages, type Words } from "../../../locales/names.ts";
import { type DefinitionEdit, editsIn, hasTwoSides } from "../edits.ts";
import { FILES_TO_SEARCH } from "../limits.ts";
import { maySurvive } from "../stale-references.ts";
import type { NewCode } from "./new-code.ts";

/** What a project does by custom shows in most of the files that hold a name, so the nearest are enough to see it. */
export const MAX_WITNESSES = 25;

/** A place in new code that names something. */
export interface Use {
  code: NewCode;
  node: Node;
  name: string;
}

export interface Fault extends Words, Pick<Finding, "severity"> {
  rule: keyof NameMessages["rules"];
  code: NewCode;
  node: Node;
  /** What the code should have suited. */
  definition?: Definition | undefined;
  /** Where to report it, if not at the node. */
  line?: number | undefined;
}

/** What the checks of new code share. */
export class Review {
  readonly say: NameMessages;
  #resolving: Resolving | undefined;
  #edits: DefinitionEdit[] | undefined;

  constructor(
    readonly change: Change,
    /** Absent for a patch. */
    readonly layout: Layout | undefined,
  ) {
    this.say = NAME_MESSAGES[change.project.settings.language];
  }

  /** `among` holds the files to look in for a name that needs no import, beside the changed ones. */
  resolver(among?: readonly Source[]): Resolving {
    const { codebase } = this.change;
    if (among)
      return codebase.resolver({ readsFolders: true, among: [...new Set([...codebase.changed.values(), ...among])] });
    this.#resolving ??= codebase.resolver({ readsFolders: true });
    return this.#resolving;
  }

  /** The checks ask much the same of a file, so they share a resolver. It holds on to the trees until this is called. */
  release(): void {
    this.#resolving = undefined;
  }

  /** Searches once for all the words, and returns a function that gives the files with one of them, nearest first. */
  async search(
    suspects: readonly { code: Pick<NewCode, "file">; name: string }[],
    isWanted: (path: string) => boolean = mayHoldCode,
  ): Promise<(word: string) => Source[]> {
    const { codebase, limits } = this.change;
    const origins = [...new Set(suspects.map(({ code }) => code.file.path))];
    const words = [...new Set(suspects.map(({ name }) => name))];
    const paths = nearestFirst((await codebase.filesWith(words)).filter(isWanted), origins);
    const sources = await codebase.read(
      limits.take(paths, FILES_TO_SEARCH, (path) => (path === paths.at(-1) ? origins : [])),
    );
    return memoised((word) => sources.filter(({ text }) => hasWord(text, word)));
  }

  /** Where a folder is a namespace: whether a file beside this one, that is hidden, generated or broken, may have a name. */
  async mayBeBeside(path: string, name: string): Promise<boolean> {
    if (!this.layout) return true;
    const paths = this.layout.inFolder(dirname(path)).filter((other) => extname(other) === extname(path));
    const sources = await this.change.codebase.read(paths);
    const isBroken = sources.some((source) => hasWord(source.text, name) && source.facts?.tree.errors.length !== 0);
    return sources.length < paths.length || isBroken || this.layout.ignoresSome(dirname(path), extname(path));
  }

  /** Whether the checks of new code judge an import on a line: it is added, or its file has moved. */
  wrote(path: string, line: number): boolean {
    return this.change.files.some((file) => file.path === path && (file.added.has(line) || file.before.path !== path));
  }

  /** As it was before the change. Empty for a new file. */
  formerly(source: Source): Source {
    return this.change.files.find(({ path }) => path === source.path)?.before ?? source;
  }

  /** The definitions of a name that the change removed or altered, whose uses `stale-reference` and `stale-call` judge. */
  editsOf(name: string): DefinitionEdit[] {
    this.#edits ??= this.change.files.filter(hasTwoSides).flatMap(editsIn);
    return this.#edits.filter((edit) => edit.before[0].name === name && (edit.after.length > 0 || !maySurvive(edit)));
  }

  /** Whether `stale-reference` judges a name that is looked for in some files. */
  isRemoved(name: string, paths: readonly string[] | undefined): boolean {
    return this.editsOf(name).some(({ after, file }) => after.length === 0 && (paths?.includes(file.path) ?? true));
  }
}

export function isNotProse(path: string): boolean {
  return !/\.(?:mdx?|rst|txt|po|xlf|svg|csv|snap)$/.test(path);
}

export function hasWord(text: string, word: string): boolean {
  return offsetsOf(text, word, 1).length > 0;
}

export function offsetsOf(text: string, word: string, most = Infinity): number[] {
  const offsets: number[] = [];
  for (let at = word ? text.indexOf(word) : -1; at >= 0 && offsets.length < most; at = text.indexOf(word, at + 1)) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + word.length))) offsets.push(at);
  }
  return offsets;
}

export async function filterAsync<T>(items: readonly T[], keeps: (item: T) => Promise<boolean>): Promise<T[]> {
  const kept: T[] = [];
  for (const item of items) if (await keeps(item)) kept.push(item);
  return kept;
}

/** The line of the new side at which the first removed line with a word stood. */
export function removalOf(word: string, { removed, before }: FileChange): number | undefined {
  return [...removed].find(([old]) => hasWord(before.lines[old - 1] ?? "", word))?.[1];
}
