import { dirname } from "node:path/posix";
import {
  callThrough,
  type Definition,
  type DefinitionRole,
  descendantsOf,
  isReference,
  type LineRange,
  Modules,
  mayHoldCode,
  type Node,
  outlineTopOf,
  Resolver,
  type Source,
  typePathOf,
} from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { Files } from "./files.ts";
import { platformsOf } from "./manifests.ts";
import { referencesTo } from "./references.ts";
import { type ResolveOptions, View } from "./view.ts";

/** A definition as a reader wants it: from the comments above it to its end. */
export interface Excerpt extends LineRange {
  source: Source;
  name: string;
  kind: DefinitionRole;
}

/** Files are read as the work asks for them, and it then runs again, so it must have no effect but its result. */
export type Resolving = <Result>(work: (resolver: Resolver) => Result) => Promise<Result>;

/** Each round follows imports one file further. */
const MAX_ROUNDS = 8;
/** How many of the files that hold a name are read for the context of a review. */
const MAX_CONTEXT_FILES = 60;

/** The repository as a change leaves it, and what the names in its code stand for. Secrets are masked. */
export class Workspace extends Files {
  /** A function that runs work with a resolver which sees the whole repository. All its runs share what they learn. */
  resolver(options: ResolveOptions = {}): Resolving {
    const removed = groupBy(options.removed ?? [], ({ name }) => name);
    const view = new View(this, options);
    let resolver: Resolver | undefined;
    const run: Resolving = async (work) => {
      for (let round = 1; ; round++) {
        resolver ??= new Resolver(new Modules(view, removed));
        const result = work(resolver);
        if (round === MAX_ROUNDS || !(await view.complete())) return result;
        resolver = undefined;
      }
    };
    // Runs take turns, so that none is answered from what another is still reading.
    let last: Promise<unknown> = Promise.resolve(options.readsFolders && view.list());
    return (work) => {
      const result = last.then(() => run(work));
      last = result.catch(() => undefined);
      return result;
    };
  }

  resolving<Result>(work: (resolver: Resolver) => Result, options?: ResolveOptions): Promise<Result> {
    return this.resolver(options)(work);
  }

  /** The files of code that hold any of the words, those in the folders nearest to `origins` first. */
  async codeWith(words: readonly string[], origins: readonly string[]): Promise<string[]> {
    return nearestFirst((await this.filesWith([...new Set(words)])).filter(mayHoldCode), origins);
  }

  /** The functions, types and constants that the code on some lines refers to, in any file, in the order of first use. */
  async definitionsUsedIn(source: Source, lines: LineRange): Promise<Excerpt[]> {
    const { facts } = source;
    if (!facts) return [];
    const uses = descendantsOf(facts.root, source.extentOf(lines)).filter(
      (node) => node.role === "call" || node.role === "member" || node.role === "type" || isReference(node),
    );
    const find = (resolver: Resolver) => uses.map((use) => ({ use, found: definitionsOf(use, resolver) }));
    let found = await this.resolving(find, { among: [...this.changed.values()] });
    const unknown = found.flatMap(({ use, found }) => (found.length === 0 && use.name.length > 2 ? use.name : []));
    if (facts.language.modules.namespaces && unknown.length > 0) {
      const paths = await this.codeWith(unknown, [source.path]);
      found = await this.resolving(find, { among: await this.read(paths.slice(0, MAX_CONTEXT_FILES)) });
    }
    const excerpts = found
      .flatMap((one) => one.found)
      .filter(({ isLocal, role }) => !isLocal && role !== "parameter")
      .map(excerptOf)
      .filter((one) => one.source.path !== source.path || one.last < lines.first || one.first > lines.last);
    return [...new Map(excerpts.map((one) => [`${one.source.path}:${one.first}`, one])).values()];
  }

  /** The calls, in any file, of the function that a line stands in. */
  async callersOf(source: Source, line: number): Promise<{ source: Source; line: number }[]> {
    const target = source.facts?.outline.findLast(
      (one) => one.function && line <= one.lines.last && source.lineAt(outlineTopOf(one.node)) <= line,
    );
    if (!target) return [];
    const references = await referencesTo(this, [target], { take: (paths) => paths.slice(0, MAX_CONTEXT_FILES) });
    return (references.get(target) ?? []).filter(({ node }) => node.role === "call" || callThrough(node));
  }

  /** The paths of the repository's own files that a file imports. */
  async importsOf({ facts }: Source): Promise<string[]> {
    if (!facts) return [];
    const paths = await this.resolving(
      (resolver) =>
        facts.imports.flatMap((one) => [
          ...resolver.modules.pathsOf({ specifier: one.module, from: facts }),
          ...resolver.imported(one).modules.flatMap((module) => resolver.modules.pathsOf(module)),
          ...resolver.imported(one).definitions.map((definition) => definition.facts.source.path),
        ]),
      { among: [] },
    );
    return [...new Set(paths)];
  }

  /** What the project's manifests say of the language that a file is written in, such as "Go 1.21". */
  versionsOf({ language }: Source): Promise<string[]> {
    return language ? platformsOf(language, (paths) => this.read(paths)) : Promise.resolve([]);
  }
}

export function nearestFirst(paths: readonly string[], origins: readonly string[]): string[] {
  const foldersOf = (path: string): string[] =>
    path.includes("/") ? [dirname(path), ...foldersOf(dirname(path))] : [];
  const folders = new Set(origins.flatMap(foldersOf));
  return paths
    .map((path) => ({ path, nearness: foldersOf(path).filter((folder) => folders.has(folder)).length }))
    .sort((a, b) => b.nearness - a.nearness)
    .map(({ path }) => path);
}

function definitionsOf(use: Node, resolver: Resolver): readonly Definition[] {
  if (use.role === "type") return typePathOf(use).length > 0 ? resolver.typeOf(use).types : [];
  return (use.role === "call" ? resolver.callee(use) : resolver.resolve(use)).definitions;
}

function excerptOf(definition: Definition): Excerpt {
  const { facts, node, name, role, lines } = definition;
  return {
    source: facts.source,
    name,
    kind: definition.function ? "function" : role,
    first: facts.source.lineAt(outlineTopOf(node)),
    last: lines.last,
  };
}
