import { countLeading, groupBy } from "@ocrl/contracts";
import {
  covers,
  type Extent,
  type Import,
  type Language,
  type Node,
  parse,
  type Role,
  type Tree,
} from "@ocrl/languages";
import { ancestorsOf, descendantsOf } from "../nodes.ts";
import type { Source } from "../source.ts";
import { Definition } from "./definition.ts";
import { declarationsIn, isUnit, nodesOfUnit, unitOf } from "./scopes.ts";

const byTree = new WeakMap<Tree, Facts>();
const NONE: readonly Definition[] = [];
const MAX_SCOPES = 200;

export function factsOf({ tree }: Node): Facts {
  return byTree.get(tree) as Facts;
}

/** What one file says by itself: its scopes, definitions, imports and mentions. Each is worked out on first use. */
export class Facts {
  readonly language: Language;
  readonly tree: Tree;
  /** By scope, then by name. */
  readonly #scopes = new Map<Node, Map<string, Definition[]>>();
  readonly #units = new Map<Node, Definition[]>();
  readonly #mentions = new Map<string, Node[]>();
  #namespace: string | undefined;
  #topLevelNames: Set<string> | undefined;
  #words: Map<string, number[]> | undefined;
  #outline: Definition[] | undefined;
  #byKey: Map<string, Definition[]> | undefined;
  #exports: Map<string, Definition[]> | undefined;
  #imports: Import[] | undefined;
  #byRole: Map<Role, Node[]> | undefined;

  /** Get them from `source.facts`. */
  constructor(readonly source: Source) {
    this.language = source.language as Language;
    this.tree = parse(this.language, source.code);
    byTree.set(this.tree, this);
  }

  get root(): Node {
    return this.tree.root;
  }

  /** The one that it declares its names in, where the language has namespaces. */
  get namespace(): string {
    this.#namespace ??= this.language.modules.namespaces?.of(this.source.path, this.root) ?? "";
    return this.#namespace;
  }

  /** Of all that its top level declares or imports. */
  get topLevelNames(): ReadonlySet<string> {
    this.#topLevelNames ??= new Set(this.definitionsIn(this.root).map(({ name }) => name));
    return this.#topLevelNames;
  }

  /** Every node of a role, in order. This reads the whole file. */
  all(role: Role): readonly Node[] {
    this.#byRole ??= groupBy(descendantsOf(this.root), (node) => node.role);
    return this.#byRole.get(role) ?? [];
  }

  /** Those outside functions. */
  get imports(): readonly Import[] {
    this.#imports ??= descendantsOf(this.root, undefined, holdsImports).flatMap((node) =>
      node.role === "import" ? this.language.modules.importsIn(node) : [],
    );
    return this.#imports;
  }

  /** The definitions at the top level, and the members of the types among them, in order. Imports are left out. */
  get outline(): readonly Definition[] {
    if (!this.#outline) {
      const outline: Definition[] = [];
      const units = [this.root];
      for (const unit of units) {
        for (const definition of this.definitionsIn(unit)) {
          if (definition.role !== "import" && definition.scope === unit) outline.push(definition);
        }
        for (const node of nodesOfUnit(unit)) if (node.role === "class" || node.role === "namespace") units.push(node);
      }
      this.#outline = outline.sort((a, b) => a.identifier.start - b.identifier.start);
    }
    return this.#outline;
  }

  /** Those of the outline with that name: the members of a type, or else the top-level ones. */
  named(name: string, owner?: string): readonly Definition[] {
    this.#byKey ??= groupBy(this.outline, (one) => (one.owner ? one.key.replace(".$", ".") : one.key));
    return this.#byKey.get(owner ? `${owner}.${name.replace(/^\$/, "")}` : name) ?? NONE;
  }

  /** What it exports under names of their own, such as `default`. */
  get exports(): ReadonlyMap<string, readonly Definition[]> {
    const { root, language } = this;
    this.#exports ??= groupBy(
      root.children.flatMap((node) =>
        (language.modules.exportsIn?.(node) ?? []).map(
          ({ name, identifier, value }) =>
            new Definition(this, { name, role: "variable", node, identifier, scope: root, exported: value }),
        ),
      ),
      ({ name }) => name,
    );
    return this.#exports;
  }

  /** What a file, class or function declares, in all its blocks. */
  definitionsIn(unit: Node): readonly Definition[] {
    let definitions = this.#units.get(unit);
    if (!definitions) {
      definitions = [];
      this.#units.set(unit, definitions);
      for (const declaration of declarationsIn(unit)) {
        const definition = new Definition(this, declaration);
        if (this.#add(definition)) definitions.push(definition);
      }
    }
    return definitions;
  }

  /** What a name means at a node, by the scopes of this file. Several are overloads. */
  lookup(name: string, at: Node): readonly Definition[] {
    let isNested = false;
    let scope = at.role === "file" ? at : at.scope;
    let isNewUnit = true;
    for (let step = 0; scope && step < MAX_SCOPES; scope = scope.scope, step++) {
      if (isNewUnit) this.definitionsIn(unitOf(scope));
      isNewUnit = isUnit(scope);
      const all = this.#scopes.get(scope)?.get(name);
      if (all && (scope.role !== "class" || !isNested || this.language.scopes.impliesSelf)) {
        const visible = this.#visible(all, at, isNested);
        if (visible.length > 0) return visible;
      }
      isNested ||= scope.role === "function";
    }
    return NONE;
  }

  /** The nodes within the extent that spell a name, outside strings and comments. In order. */
  mentions(name: string, within?: Extent): readonly Node[] {
    const word = /[\p{L}\p{N}_]+/u.exec(name)?.[0] ?? "";
    this.#words ??= indexOfWords(this.tree.text);
    const offsets = this.#words.get(word) ?? [];
    const isWhole = !within || covers(within, this.root);
    const known = isWhole ? this.#mentions.get(name) : undefined;
    if (known) return known;
    const upTo = (offset: number) => countLeading(offsets, (one) => one < offset);
    const nodes = (isWhole ? offsets : offsets.slice(upTo(within.start), upTo(within.end)))
      .map((start) => this.tree.nodeAt({ start, end: start + word.length }))
      .filter(
        (node) => node.children.length === 0 && withoutSigil(node.name) === withoutSigil(name) && !isQuoted(node),
      );
    if (isWhole) this.#mentions.set(name, nodes);
    return nodes;
  }

  /** The type that a node stands in, or that its method is declared on. */
  ownerAt(node: Node): string | undefined {
    for (const around of ancestorsOf(node)) {
      if (around.role === "class") return around.name;
      if (around.role === "object" && node.function && covers(around, node.function) && node.function.name)
        return undefined;
      if (around.part("owner"))
        return this.definitionsIn(unitOf(around.scope ?? this.root)).find((one) => one.node === around)?.owner;
    }
    return undefined;
  }

  /** False for a further declaration of a variable that its scope already has. */
  #add(definition: Definition): boolean {
    const { name, scope, role, owner, node } = definition;
    // A method that stands outside its type is no name of the scope around it.
    if (owner && scope.role !== "class") return true;
    const { scopes } = this.language;
    const names = this.#scopes.get(scope) ?? new Map<string, Definition[]>();
    const earlier = names.get(name) ?? [];
    const isVariable = role === "variable" || role === "field";
    if (isVariable && !scopes.shadows && earlier.some((one) => one.role !== "function" && one.role !== "class"))
      return false;
    if (
      role === "variable" &&
      scopes.closuresAssignOutward &&
      scope.role === "function" &&
      !scope.name &&
      !node.declares
    ) {
      if (this.lookup(name, scope).some((outer) => outer.isLocal && outer.identifier.start < scope.start)) return false;
    }
    earlier.push(definition);
    this.#scopes.set(scope, names.set(name, earlier));
    return true;
  }

  /** A local variable is known from its declaration on, and the latest hides the others. */
  #visible(all: Definition[], at: Node, isNested: boolean): readonly Definition[] {
    const [{ role, node, isLocal, scope }] = all as [Definition];
    const isOrdered = isLocal && (role === "variable" || role === "parameter") && this.language.scopes.unit === "block";
    if (!isOrdered || (all.length === 1 && (role === "parameter" || isNested || node.scope !== scope))) return all;
    const found = all[countLeading(all, (one) => one.node.start <= at.start) - 1];
    if (!found) return NONE;
    // In `let a = f(a)` the second `a` is an earlier one.
    const isInOwnValue = found.node.parts("value").some((value) => covers(value, at) && value.role !== "function");
    return isInOwnValue ? all.slice(0, all.indexOf(found)).slice(-1) : [found];
  }
}

function holdsImports({ role }: Node): boolean {
  return ["other", "conditional", "namespace", "if", "try", "catch", "block"].includes(role);
}

function withoutSigil(name: string): string {
  return name.startsWith("$") ? name.slice(1) : name;
}

function isQuoted({ role, parent }: Node): boolean {
  return role === "string" || (role === "other" && (parent?.role === "string" || parent?.role === "interpolation"));
}

function indexOfWords(text: string): Map<string, number[]> {
  const words = new Map<string, number[]>();
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}_]+/gu)) {
    if (!words.get(word)?.push(index)) words.set(word, [index]);
  }
  return words;
}
