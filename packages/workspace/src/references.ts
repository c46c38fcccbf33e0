import { parse } from "node:path/posix";
import {
  ancestorsOf,
  callThrough,
  type Definition,
  type Facts,
  holderAs,
  isReference,
  isSelf,
  type Meaning,
  type Node,
  type Resolver,
  receiverOf,
  referenceAt,
  releaseTrees,
  type Source,
  variableOf,
} from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { wordsIn } from "./view.ts";
import type { Workspace } from "./workspace.ts";

export interface Reference {
  source: Source;
  line: number;
  /** The name, member or call; for an import, what it names. */
  node: Node;
  /** Whether a scope or an import settles it, as against an object's likely type. */
  isCertain: boolean;
  /** For a call, every function that it may run. */
  callees: readonly Definition[];
}

export interface ReferenceSearch {
  /** Bounds the files to read. They come nearest first. */
  take(paths: string[]): string[];
  /** Those of the definitions that are gone from their files. */
  removed?: readonly Definition[];
}

/** A name may be exported under another, and that under a third. */
const MAX_RENAMINGS = 3;
const FILES_AT_ONCE = 50;

/** The places in the repository that refer to each definition. There are no types to go by, so a doubtful one is left out. */
export async function referencesTo(
  workspace: Workspace,
  targets: readonly Definition[],
  { take, removed }: ReferenceSearch,
): Promise<Map<Definition, Reference[]>> {
  const byName = groupBy(targets, usedNameOf);
  const homes = [...new Set(targets.map(({ facts }) => facts.source.path))];
  const sought = new Set<string>();
  const found = new Map<string, { target: Definition; reference: Reference }>();
  let words = targets.flatMap((target) => [
    usedNameOf(target),
    ...(isDefaultExport(target) ? [moduleNameOf(target)] : []),
  ]);
  // No other file uses a private definition, but one that is gone may have moved to another.
  const isShared = targets.some((target) => !target.isPrivate || removed?.includes(target));

  for (let round = 0; round < MAX_RENAMINGS && words.length > 0; round++) {
    for (const word of words) sought.add(word);
    const among = await workspace.read([
      ...new Set([...homes, ...(isShared ? take(await workspace.codeWith(words, homes)) : [])]),
    ]);
    const families = new Set(targets.map(({ facts }) => facts.language.family));
    const readers = among.filter(({ language }) => language && families.has(language.family));
    const aliases: string[] = [];
    for (let index = 0; index < readers.length; index += FILES_AT_ONCE) {
      const search = (resolver: Resolver) =>
        readers
          .slice(index, index + FILES_AT_ONCE)
          .flatMap((source) => (source.facts ? usesIn(source.facts, sought, byName, resolver) : []));
      for (const { target, reference, alias } of await workspace.resolving(search, { among, removed })) {
        found.set(
          `${target.facts.source.path}:${target.identifier.start} ${reference.source.path}:${reference.node.start}`,
          { target, reference },
        );
        if (alias && !sought.has(alias)) aliases.push(alias);
      }
      await releaseTrees();
    }
    words = aliases;
  }
  const byTarget = groupBy(found.values(), ({ target }) => target);
  return new Map([...byTarget].map(([target, uses]) => [target, uses.map(({ reference }) => reference)]));
}

/** A constructor is used by its class's name. */
export function usedNameOf({ isConstructor, owner, name }: Definition): string {
  return isConstructor && owner ? owner : name;
}

function usesIn(
  facts: Facts,
  sought: ReadonlySet<string>,
  targets: ReadonlyMap<string, Definition[]>,
  resolver: Resolver,
) {
  const { source } = facts;
  const targetsAmong = (definitions: readonly Definition[]) =>
    definitions.flatMap((one) => targets.get(usedNameOf(one))?.filter((target) => target.is(one)) ?? []);
  const referenceOf = (node: Node, isCertain: boolean, callees: readonly Definition[] = []): Reference => {
    const { start } = node.part("name") ?? node;
    return { source, line: source.lineAt(start), node, isCertain, callees };
  };

  const words = new Set(wordsIn(source));
  const names = new Set(
    [...sought].filter((name) => words.has(name) || (/\W/.test(name) && source.text.includes(name))),
  );
  const namesModule = (module: string) => sought.has(parse(module).name);
  const uses = facts.imports
    .filter(({ name = "", module }) => sought.has(name) || (name === "default" && namesModule(module)))
    .flatMap((one) => {
      if (one.local && !one.isExport) names.add(one.local);
      // Python and Rust pass on whatever a file imports.
      const alias = one.isExport || facts.language.modules.submodule ? one.local : undefined;
      return targetsAmong(resolver.imported(one, facts).definitions).map((target) => ({
        target,
        reference: referenceOf(one.node, true),
        alias,
      }));
    });

  for (const node of [...names].flatMap((name) => facts.mentions(name)).map(referenceAt)) {
    if (!isUse(node)) continue;
    const call = callOf(node);
    const meaning = node.role === "call" ? resolver.callee(node) : resolver.resolve(node);
    const callees = call ? resolver.functionsOf(call) : [];
    const resolved = targetsAmong([...meaning.definitions, ...callees]);
    const guessed =
      meaning.definitions.length === 0
        ? (targets.get(node.name)?.filter((target) => isLikelyOn(node, target, resolver)) ?? [])
        : [];
    const isCertain = resolved.length > 0 && !meaning.isGuess;
    for (const target of new Set([...resolved, ...guessed])) {
      if (target.isPrivate && target.facts.source.path !== source.path) continue;
      uses.push({ target, reference: referenceOf(call ?? node, isCertain, callees), alias: undefined });
    }
  }
  return uses;
}

function callOf(node: Node): Node | undefined {
  const call = node.role === "call" ? node : callThrough(node);
  if (call) return call;
  const maker = holderAs(node, "object");
  return maker?.role === "call" && maker.name === node.tree.language.calls.constructedBy ? maker : undefined;
}

/** As against a declaration, an assignment or a part of an import. A name that a pattern takes from a module counts. */
function isUse(node: Node): boolean {
  if (ancestorsOf(node).some(({ role }) => role === "import")) return false;
  if (holderAs(node, "target") || holderAs(node, "name")) return false;
  return (
    node.role === "call" ||
    node.role === "member" ||
    (isReference(node) && (variableOf(node)?.identifier !== node || node.parent?.role === "object"))
  );
}

/** Whether an object of unknown type is named after the member's type, or made by a call that is. */
function isLikelyOn(use: Node, { owner, facts }: Definition, resolver: Resolver): boolean {
  const object = use.role === "call" ? receiverOf(use) : use.part("object");
  if (!owner || !object || isSelf(object)) return false;
  const meaning: Meaning = resolver.resolve(object);
  const isDeclared = meaning.definitions.some(({ type }) => type !== undefined);
  const plain = (name: string) => name.replace(/[_$]/g, "").toLowerCase();
  const isNamedAfter = meaning.names.some(({ path }) => {
    // What comes from an import that was not found in the repository is a library's.
    if (
      path[0] === "import"
        ? !facts.language.modules.namespaces
        : path[0] === "value" && (isDeclared || !facts.language.calls.isUntyped)
    )
      return false;
    const [last = "", before = ""] = path.toReversed();
    return plain(/^new$/i.test(last) ? before : last.replace(/^New(?=[A-Z])/, "")) === plain(owner);
  });
  return isNamedAfter && meaning.types.length === 0;
}

function isDefaultExport({ facts, name, owner }: Definition): boolean {
  return !owner && (facts.exports.get("default")?.some(({ exported }) => exported?.name === name) ?? false);
}

function moduleNameOf({ facts }: Definition): string {
  const { name, dir } = parse(facts.source.path);
  return name === "index" ? parse(dir).base : name;
}
