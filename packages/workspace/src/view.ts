import { type Definition, isLibraryModule, languageOf, type Module, type Repository, Source } from "@ocrl/code";
import { indexBy } from "@ocrl/contracts";
import { parse } from "jsonc-parser";
import type { Files, Listing } from "./files.ts";

export interface ResolveOptions {
  /**
   * Where to look for a name that a file uses with no import, as those of one package do. By default, in the changed
   * files.
   */
  among?: readonly Source[];
  /** Definitions that are gone from their files, to be found wherever nothing else is. */
  removed?: readonly Definition[];
  /** Where a folder is a namespace, all its files are looked in too. */
  readsFolders?: boolean;
}

const indexes = new WeakMap<object, Map<string, Source[]>>();

const MAX_FILES_A_ROUND = 500;

/**
 * Answers a resolver from what it has been given, and notes what it lacked. It never looks at what others have read, so
 * its answers do not depend on them.
 */
export class View implements Repository {
  readonly #sources: Map<string, Source | undefined>;
  readonly #emptied: Map<string, Source>;
  readonly #wanted = new Set<string>();
  readonly #json = new Map<string, unknown>();
  #wantsListing = false;
  #listing: Listing | undefined;

  constructor(
    private readonly files: Files,
    private readonly options: ResolveOptions,
  ) {
    this.#sources = new Map(options.among?.map((source) => [source.path, source]));
    // What was removed with its whole file is still looked for there.
    const paths = new Set(options.removed?.map(({ facts }) => facts.source.path));
    this.#emptied = new Map([...paths].map((path) => [path, new Source(path, "")]));
  }

  /** Work that is sure to ask for the repository's paths saves a round by waiting for this first. */
  async list(): Promise<void> {
    this.#listing = await this.files.listing();
  }

  /** Reads what was lacking. False if nothing was. */
  async complete(): Promise<boolean> {
    const wanted = [...this.#wanted].slice(0, MAX_FILES_A_ROUND);
    if (wanted.length === 0 && (this.#listing || !this.#wantsListing)) return false;
    await this.list();
    for (const path of wanted) this.#sources.set(path, undefined);
    for (const source of await this.files.read(wanted)) this.#sources.set(source.path, source);
    this.#wanted.clear();
    this.#json.clear();
    return true;
  }

  has(path: string): boolean {
    this.#wantsListing = true;
    return this.#listing !== undefined && (this.#emptied.has(path) || this.#listing.has(path));
  }

  hasFolder(path: string): boolean {
    this.#wantsListing = true;
    return this.#listing?.hasFolder(path) ?? false;
  }

  within(folder: string): readonly Source[] {
    if (!this.options.readsFolders) return [];
    this.#wantsListing = true;
    const paths = this.#listing?.inFolder(folder) ?? [];
    return paths
      .filter((path) => languageOf(path)?.modules.namespaces?.folderOf)
      .flatMap((path) => this.sourceAt(path) ?? []);
  }

  endingWith(suffix: string): readonly string[] {
    this.#wantsListing = true;
    const emptied = [...this.#emptied.keys()].filter((path) => `/${path}`.endsWith(`/${suffix}`));
    return [...new Set([...(this.#listing?.endingWith(suffix) ?? []), ...emptied])];
  }

  sourceAt(path: string): Source | undefined {
    const changed = this.files.changed.get(path);
    if (!changed && !this.#sources.has(path)) this.#wanted.add(path);
    return changed ?? this.#sources.get(path) ?? this.#emptied.get(path);
  }

  text(path: string): string | undefined {
    return this.has(path) ? this.sourceAt(path)?.text : undefined;
  }

  json(path: string): unknown {
    if (!this.#json.has(path)) this.#json.set(path, parse(this.text(path) ?? ""));
    return this.#json.get(path);
  }

  mentioning(word: string): readonly Source[] {
    const { among } = this.options;
    const index =
      indexes.get(among ?? this.files) ??
      indexBy(among ?? this.files.changed.values(), (source) =>
        source.language?.modules.namespaces || source.language?.modules.spreadsTypes ? wordsIn(source) : [],
      );
    indexes.set(among ?? this.files, index);
    return index.get(word) ?? [];
  }

  isLibrary(module: Module): boolean {
    return !this.options.among && isLibraryModule(module);
  }
}

export function wordsIn({ text }: { text: string }): string[] {
  return [...new Set(text.match(/[\p{L}\p{N}_]+/gu))];
}
