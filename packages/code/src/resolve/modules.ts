import { extname } from "node:path/posix";
import type { ProjectFiles } from "@ocrl/languages";
import type { Definition } from "../facts/definition.ts";
import type { Facts } from "../facts/facts.ts";
import type { Source } from "../source.ts";
import type { Module } from "./meaning.ts";
import { libraryList, partsOf } from "./names.ts";

/** The rest of the repository, as a resolver sees it. An answer may be empty until what is asked for has been read. */
export interface Repository extends ProjectFiles {
  sourceAt(path: string): Source | undefined;
  /** Some of the files that hold the word. */
  mentioning(word: string): readonly Source[];
  /** The files of a folder that is a namespace, if the search goes that far. */
  within(folder: string): readonly Source[];
  /** Whether a module is surely a library's, so that the repository need not be searched for it. */
  isLibrary(module: Module): boolean;
}

export const NO_REPOSITORY: Repository = {
  has: () => false,
  hasFolder: () => false,
  endingWith: () => [],
  json: () => undefined,
  text: () => undefined,
  sourceAt: () => undefined,
  mentioning: () => [],
  within: () => [],
  isLibrary: () => false,
};

const MAX_NAMESAKES = 200;

/** Finds the files and definitions that one file can see in others. */
export class Modules {
  readonly #located = new Map<string, readonly string[]>();
  readonly #customary = new Map<string, readonly Definition[]>();
  readonly #declarers = new Map<string, readonly Source[]>();
  readonly #facts = new Map<Source, Facts | undefined>();

  /** `removed` holds definitions that are gone from their files. They are found where nothing else is. */
  constructor(
    readonly repository: Repository,
    private readonly removed: ReadonlyMap<string, readonly Definition[]> = new Map(),
  ) {}

  /** The paths of the files that a module is. */
  pathsOf(module: Module): readonly string[] {
    const { specifier, from } = module;
    const key = `${from.source.path}\0${specifier}`;
    const paths =
      this.#located.get(key) ??
      (this.repository.isLibrary(module)
        ? []
        : from.language.modules.locate?.(specifier, from.source.path, this.repository)) ??
      [];
    this.#located.set(key, paths);
    return paths;
  }

  filesOf(module: Module): Facts[] {
    return this.pathsOf(module).flatMap((path) => this.#factsOf(this.repository.sourceAt(path)) ?? []);
  }

  /** The definitions of a name in the namespace that a module is. */
  imported(module: Module, name: string): readonly Definition[] {
    const { specifier, from } = module;
    const { isImportedAs = (a: string, b: string) => a === b } = from.language.modules.namespaces ?? {};
    if (this.repository.isLibrary(module)) return [];
    const accepts = (namespace: string) => isImportedAs(namespace, specifier, this.repository);
    return this.#inNamespaces(from, name, accepts, this.folderOf(module));
  }

  /** The folder that a module is, where each folder is a namespace. */
  folderOf({ specifier, from }: Module): string | undefined {
    return from.language.modules.namespaces?.folderOf?.(specifier, from.source.path, this.repository);
  }

  /** The definitions of a name, or of a type's member, in the files that one file sees with no import. */
  beside(from: Facts, name: string, owner?: string): readonly Definition[] {
    const { namespaces } = from.language.modules;
    const own = from.namespace;
    const accepts = (other: string) => namespaces?.sees?.(own, other) ?? own === other;
    return this.#inNamespaces(from, name, accepts, namespaces?.folderOf && own, owner);
  }

  /** The members of that name which files of the family declare for a type, wherever they stand. */
  extending(from: Facts, name: string, owner: string): readonly Definition[] {
    if (!from.language.modules.spreadsTypes) return [];
    return from.language.modules.namespaces
      ? this.beside(from, name, owner)
      : this.#declaring(from, name, owner)
          .flatMap((source) =>
            source.path === from.source.path ? [] : (this.#factsOf(source)?.named(name, owner) ?? []),
          )
          .filter(({ scope }) => !scope.declares);
  }

  removedFrom({ source }: Facts, name: string, owner?: string): readonly Definition[] {
    return this.removed.get(name)?.filter((one) => one.owner === owner && one.facts.source.path === source.path) ?? [];
  }

  #inNamespaces(
    from: Facts,
    name: string,
    accepts: (namespace: string) => boolean,
    folder: string | undefined,
    owner?: string,
  ): readonly Definition[] {
    const { namespaces } = from.language.modules;
    if (!namespaces) return [];
    const isSeen = ({ facts, isPrivate }: Definition) =>
      facts.language.family === from.language.family && (owner !== undefined || !isPrivate) && accepts(facts.namespace);
    const isOther = (one: Definition) => one.facts.source.path !== from.source.path && isSeen(one);
    const customary = owner ? [] : this.#inOwnFiles(from, name).filter(isOther);
    if (customary.length > 0) return customary;
    const { ofPath } = namespaces;
    const inFolder = (folder === undefined ? [] : this.repository.within(folder)).filter(
      ({ text }) => text.includes(name) && text.includes(owner ?? "") && (namespaces.mayDeclare?.(text, name) ?? true),
    );
    const found = (inFolder.length > 0 ? inFolder : this.#declaring(from, name, owner))
      .filter(({ path }) => path !== from.source.path && (!ofPath || accepts(ofPath(path))))
      .slice(0, MAX_NAMESAKES)
      .flatMap((source) => this.#factsOf(source)?.named(name, owner) ?? [])
      .filter(isSeen);
    return found.length > 0
      ? found
      : (this.removed.get(name)?.filter((one) => one.owner === owner && isSeen(one)) ?? []);
  }

  /** The files that, by their text, may declare a name. */
  #declaring({ language }: Facts, name: string, owner?: string): readonly Source[] {
    const key = `${language.family} ${owner} ${name}`;
    const mayDeclare = (source: Source) =>
      owner ? source.text.includes(owner) : (declaredIn(source)?.has(name) ?? true);
    const found =
      this.#declarers.get(key) ??
      this.repository.mentioning(name).filter((one) => one.language?.family === language.family && mayDeclare(one));
    this.#declarers.set(key, found);
    return found;
  }

  /** The types of that name in the files that are called after them. */
  #inOwnFiles({ language, source }: Facts, name: string): readonly Definition[] {
    const stem = /^[A-Z]/.test(name) ? language.modules.namespaces?.fileOf?.(name) : undefined;
    const file = stem + extname(source.path);
    const known = this.#customary.get(file);
    if (known || !stem) return known ?? [];
    const sources = this.repository
      .endingWith(file)
      .slice(0, MAX_NAMESAKES)
      .map((path) => this.repository.sourceAt(path));
    const found = sources.flatMap((one) => this.#factsOf(one)?.named(name) ?? []);
    this.#customary.set(file, found);
    return found;
  }

  /** Holds on to them, so that no file is parsed twice for one resolver. */
  #factsOf(source: Source | undefined): Facts | undefined {
    if (source && !this.#facts.has(source)) this.#facts.set(source, source.facts);
    return source && this.#facts.get(source);
  }
}

/** Whether the language's library knows the module by name. */
export function isLibraryModule({ specifier, from }: Module): boolean {
  return !specifier.startsWith(".") && libraryList("modules", from.language).hasText(partsOf(specifier)[0] ?? "");
}

const declared = new WeakMap<Source, Set<string>>();

/** The words that follow a word which declares. Absent where the language has no such words. */
function declaredIn(source: Source): Set<string> | undefined {
  const words = source.language?.modules.namespaces?.declarers;
  if (words && !declared.has(source)) {
    const names = source.text.matchAll(new RegExp(`(?:${words.join("|")}) (?=(\\w{1,200}))`, "g"));
    declared.set(source, new Set(Array.from(names, ([, name = ""]) => name)));
  }
  return declared.get(source);
}
