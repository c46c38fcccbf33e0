import type { Import, Node } from "@ocrl/languages";
import { Definition } from "../facts/definition.ts";
import { type Facts, factsOf } from "../facts/facts.ts";
import { targetsIn, typePathOf } from "../facts/scopes.ts";
import { isReference, isSelf, usesOf, variableOf, writeAt } from "../facts/variables.ts";
import { receiverOf, statementsOf } from "../nodes.ts";
import { type Meaning, type Module, merged, NOTHING } from "./meaning.ts";
import { Modules, NO_REPOSITORY } from "./modules.ts";
import { bareName, libraryList, memberName, type Name, type NameList, partsOf } from "./names.ts";

/** Bounds a chain of aliases, re-exports and members, however code refers to itself. */
const MAX_DEPTH = 60;
/** Of a variable's assignments, this many say what it holds. */
const MAX_WRITES = 3;
const MAX_USES = 50;
const UNKNOWN: Meaning = { ...NOTHING, names: [bareName("value")] };
/** A value of one of these types is used as one of its argument's. */
const POINTER =
  /^(?:[\s:&]|mut |const )*(?:\w+::)*(?:Arc|Rc|Box|Data|State|shared_ptr|unique_ptr|Promise|Task|Result|Optional(?=\[))[<[](.*)/;

/** A type that is more than the name that leads it: a union, an array, a member's type or a function's. */
const COMPOUND = /\w\s*[|&,(]|[\]>)]\s*[|&]|\[\s*[\],"']|\bis\b/;
const NULLABLE = /\s*\|\s*(?:null|undefined|None)\b|, error\)$/g;

/** Says what expressions stand for: through scopes, aliases, imports, re-exports and the types of objects. */
export class Resolver {
  readonly #known = new Map<object, Meaning>();
  readonly #called = new Map<Node, Meaning>();
  readonly #entries = new Map<Node, Meaning>();
  readonly #exports = new Map<string, Meaning>();
  readonly #free = new Map<Facts, Map<string, Meaning>>();
  readonly #lastNames = new Map<Node, string[]>();
  #depth = 0;

  constructor(readonly modules = new Modules(NO_REPOSITORY)) {}

  resolve(expression: Node): Meaning {
    const node = expression.inner;
    return this.#once(this.#known, node, () => (isCast(node) ? partial(this.#resolve(node)) : this.#resolve(node)));
  }

  /** What a call or an annotation names, as against what it gives. */
  callee(call: Node): Meaning {
    return this.#once(this.#called, call, () => {
      const [callee, object] = [
        call.part("callee") ?? (call.role === "annotation" ? call.part("name") : undefined),
        call.part("object"),
      ];
      if (callee) return this.resolve(callee);
      if (object) return this.#memberOf(object, call.name);
      return call.part("name") ? this.#name(call.name, call) : { ...NOTHING, names: [bareName("global", call.name)] };
    });
  }

  /** The positions that the list gives for a call; absent if it is not in the list. */
  calls(node: Node, list: NameList | string): string[] | undefined {
    if (node.role !== "call" && node.role !== "annotation") return undefined;
    const names = typeof list === "string" ? libraryList(list, node.tree.language) : list;
    return this.lastNamesOf(node).some((last) => names.mayEndWith(last))
      ? names.match(this.callee(node).names)
      : undefined;
  }

  /** The last parts of the names of what a call or a member names. Only an alias need be resolved to tell. */
  lastNamesOf(node: Node): string[] {
    let names = this.#lastNames.get(node);
    if (!names) {
      names = this.#findLastNames(node);
      this.#lastNames.set(node, names);
    }
    return names;
  }

  #findLastNames(node: Node): string[] {
    const named = node.role === "member" ? node : (node.part("callee") ?? node.part("name"));
    const object = node.role === "call" ? receiverOf(node) : named?.part("object");
    const first = object ?? named;
    const isDeclaredOutside = first?.role === "identifier" && (!object || factsOf(node).topLevelNames.has(first.name));
    const { role, isLocal, function: held } = (isDeclaredOutside && variableOf(first)) || {};
    // Where an import names a type, its members are its own.
    const isAlias = object
      ? role === "import"
        ? !node.tree.language.modules.namespaces
        : role === "variable" && !isLocal
      : role === "import" || ((role === "variable" || role === "field") && !held);
    if (!isAlias && node.name) return [node.name];
    return [
      ...new Set(
        (node.role === "member" ? this.resolve(node) : this.callee(node)).names.map(({ path }) => path.at(-1) ?? ""),
      ),
    ];
  }

  /** The full name of what a name imports, such as `os`, `path` for `from os import path as p`. */
  importedNameOf(node: Node): readonly string[] | undefined {
    if (node.role !== "identifier" || !factsOf(node).topLevelNames.has(node.name)) return undefined;
    const variable = variableOf(node);
    const value = variable?.role === "variable" && !variable.isLocal ? variable.node.part("value") : undefined;
    const isImported = variable?.import ?? (value && node.tree.language.modules.requiredBy?.(value));
    return isImported
      ? this.resolve(node)
          .names.find(({ path }) => path[0] === "import")
          ?.path.slice(1)
      : undefined;
  }

  /** The functions that a call may run. For a class, they are its constructors. */
  functionsOf(call: Node): Definition[] {
    const { definitions } = this.callee(call);
    const classes =
      call.name === call.tree.language.calls.constructedBy ? this.#classesOf(receiverOf(call)) : definitions;
    return [...definitions.filter((one) => one.function), ...classes.flatMap((one) => this.constructorsOf(one))];
  }

  constructorsOf({ role, name, facts }: Definition): readonly Definition[] {
    return role === "class" ? facts.named(facts.language.calls.constructorName ?? name, name) : [];
  }

  /** The classes that a class extends, as far as they are in the repository. */
  basesOf({ node }: Definition): Definition[] {
    return node.parts("bases").flatMap((base) => this.typeOf(base).types);
  }

  /** An object of a written type. */
  typeOf(type: Node, written = type.text): Meaning {
    const [first, ...rest] = typePathOf(written);
    if (!first || /^(?:var|auto|any|Any|object|unknown)$/.test(first)) return NOTHING;
    const owner = first === "Self" ? factsOf(type).ownerAt(type) : undefined;
    const named = rest.reduce((object, name) => this.#member(object, name), this.#name(owner ?? first, type));
    const inner = POINTER.exec(written.slice(0, 200))?.[1];
    const own = {
      names: named.names.filter(({ optional }) => optional > 0),
      types: named.definitions.filter(({ role }) => role === "class"),
      isPartial: named.isPartial || COMPOUND.test(written.slice(0, 200).replace(NULLABLE, "")),
    };
    return merged(own, inner ? this.typeOf(type, inner) : {});
  }

  imported(one: Import, from = factsOf(one.node)): Meaning {
    return this.#once(this.#known, one.node, () => {
      const module = { specifier: one.module, from };
      if (!one.name || one.name === "*") return this.#module(module);
      const found = this.exported(module, one.name);
      if (one.name === "default")
        return merged(
          found,
          found.definitions.length > 0 ? { names: this.#module(module).names } : this.#module(module),
        );
      return merged({ names: [bareName("import", ...partsOf(one.module), one.name)] }, found);
    });
  }

  /** What a module of the repository has under a name. */
  exported(module: Module, name: string): Meaning {
    const { specifier, from } = module;
    return this.#once(this.#exports, `${from.source.path}\0${specifier}\0${name}`, () => {
      const found = merged(...this.modules.filesOf(module).map((file) => this.#exportOf(file, name)));
      if (found.names.length > 0) return found;
      const definitions = this.modules.imported(module, name);
      if (definitions.length > 0) return this.#ofDefinitions(definitions);
      const inner = from.language.modules.submodule?.(specifier, name);
      if (!inner) return NOTHING;
      // The module may be a type, whose static member is imported.
      const [, outer, last] = /^(.*?)(?:\.|::|\\)([A-Z]\w*)$/.exec(specifier) ?? [];
      const member = outer && last ? this.#member(this.exported({ specifier: outer, from }, last), name) : NOTHING;
      return member.definitions.length > 0 ? member : { ...NOTHING, modules: [{ specifier: inner, from }] };
    });
  }

  #once<Key>(known: Map<Key, Meaning>, key: Key, work: () => Meaning): Meaning {
    let meaning = known.get(key);
    if (meaning) return meaning;
    if (this.#depth >= MAX_DEPTH) return UNKNOWN;
    // Code that is defined by itself gets this answer inside.
    known.set(key, NOTHING);
    this.#depth++;
    meaning = work();
    this.#depth--;
    known.set(key, meaning);
    return meaning;
  }

  #resolve(node: Node): Meaning {
    if (isSelf(node)) return this.#self(node);
    switch (node.role) {
      case "identifier":
        return isReference(node) ? this.#name(node.name, node) : UNKNOWN;
      case "member":
        return this.#memberOf(node.part("object"), node.name, node);
      case "call":
        return this.#result(node);
      case "cast":
      case "object": {
        const type = node.part("type");
        const isModuleLike = node.role === "object" && !node.function && node.tree.language.names?.passesOptions;
        return merged(UNKNOWN, type ? this.typeOf(type) : { objects: isModuleLike ? [node] : [] });
      }
      case "unary":
        return /^[&*]$/.test(node.operator) && node.part("value") ? this.resolve(node.part("value") as Node) : UNKNOWN;
      case "function":
      case "class":
        return node.declares && node.name ? this.#name(node.name, node) : UNKNOWN;
      default:
        return UNKNOWN;
    }
  }

  #self(node: Node): Meaning {
    const owner = factsOf(node).ownerAt(node);
    const types = owner ? this.#name(owner, factsOf(node).root).definitions.filter(({ role }) => role === "class") : [];
    const bases = types.flatMap((type) => type.node.parts("bases")).map((base) => ({ names: this.typeOf(base).names }));
    return merged({ names: [bareName("value", "self")], types }, ...bases);
  }

  #name(name: string, at: Node): Meaning {
    const facts = factsOf(at);
    // A call with no receiver names a method, though a variable may be called the same.
    const own = facts
      .lookup(name, at)
      .filter((one) => at.role !== "call" || one.role === "function" || one.role === "import");
    if (own.length > 0) return this.#ofDefinitions(own);
    const { scopes, modules } = facts.language;
    if (modules.roots?.includes(name)) return this.#module({ specifier: name, from: facts });
    const owner = scopes.impliesSelf && at.function ? facts.ownerAt(at) : undefined;
    const member = owner && owner !== name ? this.#ownMember(at, name) : NOTHING;
    return member.definitions.length > 0
      ? member
      : this.#once(this.#freeIn(facts), name, () => this.#freeName(name, facts));
  }

  #freeIn(facts: Facts): Map<string, Meaning> {
    const known = this.#free.get(facts) ?? new Map<string, Meaning>();
    this.#free.set(facts, known);
    return known;
  }

  /** A name that no scope of its file declares. */
  #freeName(name: string, facts: Facts): Meaning {
    const wildcards = facts.imports.filter((one) => one.name === "*" && !one.isExport);
    // A library's outermost namespace may be written out in full, or be left to an import.
    const global = {
      ...bareName("global", ...partsOf(name)),
      ...(libraryList("namespaces", facts.language).hasText(name) && { optional: MAX_DEPTH }),
    };
    const names = [global, ...wildcards.map(({ module }) => bareName("import", ...partsOf(module), name))];
    const isBuiltIn = name.startsWith("$") || libraryList("built-in", facts.language).hasText(name);
    const through = isBuiltIn
      ? []
      : wildcards.map(({ module }) => this.exported({ specifier: module, from: facts }, name));
    const beside = isBuiltIn ? [] : this.modules.beside(facts, name);
    const found = merged(...through.filter(({ definitions }) => definitions.length > 0), this.#ofDefinitions(beside));
    const removed = found.definitions.length > 0 ? [] : this.modules.removedFrom(facts, name);
    return merged(found, { names, definitions: removed });
  }

  #module(module: Module): Meaning {
    return { ...NOTHING, names: [bareName("import", ...partsOf(module.specifier))], modules: [module] };
  }

  #exportOf(file: Facts, name: string): Meaning {
    const own = file.exports.get(name) ?? [...new Set([...file.lookup(name, file.root), ...file.named(name)])];
    if (own.length > 0) return this.#ofDefinitions(own);
    const passedOn = file.imports.find((one) => one.isExport && one.local === name);
    if (passedOn) return this.imported(passedOn, file);
    for (const { module } of name === "default" ? [] : file.imports.filter((one) => one.name === "*")) {
      const found = this.exported({ specifier: module, from: file }, name);
      if (found.definitions.length > 0) return found;
    }
    const whole = name === "default" ? undefined : file.exports.get("default");
    const member = whole ? this.#member(this.#ofDefinitions(whole), name) : NOTHING;
    return member.definitions.length > 0 ? member : this.#ofDefinitions(this.modules.removedFrom(file, name));
  }

  #ofDefinitions(definitions: readonly Definition[]): Meaning {
    const meanings = definitions.map((one) => this.#once(this.#known, one, () => this.#ofDefinition(one)));
    return meanings.length === 1
      ? (meanings[0] as Meaning)
      : merged(...meanings, { isPartial: definitions.some(({ role }) => role !== "function" && role !== "class") });
  }

  #ofDefinition(definition: Definition): Meaning {
    const { name, role, exported, type, node, facts } = definition;
    if (definition.import) return this.imported(definition.import, facts);
    const own = { definitions: [definition] };
    if (role === "class" || definition.function) {
      const declared = exported?.declares ? this.resolve(exported) : {};
      const defined = node.role === "prototype" ? this.modules.beside(facts, name, definition.owner) : [];
      return merged({ ...own, names: [bareName("local", name)] }, declared, { definitions: defined });
    }
    const held = exported
      ? [this.resolve(exported)]
      : role === "parameter"
        ? [this.#ofParameter(definition)]
        : this.#held(definition);
    const annotations = node
      .parts("annotations")
      .flatMap((annotation) => this.callee(annotation).names.map(asAnnotation));
    const declared = type ? this.#declaredTypeOf(definition, type) : NOTHING;
    const whole = merged({ ...own, names: [bareName("value", name), ...annotations] }, declared, ...held);
    if (declared.types.length > 0) return { ...whole, isPartial: declared.isPartial };
    return type && !/^(?:var|auto)$/.test(type.text) ? partial(whole) : whole;
  }

  /** A name in a pattern has only a part of the written type, and one for further arguments holds a list of it. */
  #declaredTypeOf({ node, identifier }: Definition, type: Node): Meaning {
    const isWhole = node.passing !== "rest" && node.parts("target").includes(identifier);
    return isWhole ? this.typeOf(type) : { ...NOTHING, names: this.typeOf(type).names };
  }

  #ofParameter({ node, identifier, facts }: Definition): Partial<Meaning> {
    const customary = facts.language.scopes.customaryName?.(node);
    const keys = customary ? (targetsIn(node).find((one) => one.identifier === identifier)?.path ?? []) : [];
    const names = customary
      ? [keys.filter((key) => typeof key === "string").reduce(memberName, bareName("local", customary))]
      : [];
    return { names };
  }

  /** What a variable's assignments put into it. It is an alias only if there is just one. */
  #held({ identifier, node }: Definition): Partial<Meaning>[] {
    const isFixed = node.role === "binding" && (node.has("const") || node.has("final")) && node.part("value");
    const uses = isFixed ? [identifier] : usesOf(identifier).slice(0, MAX_USES);
    const writes = uses
      .flatMap((use) => writeAt(use) ?? [])
      .filter(({ adds, values }) => !adds && values[0] && values[0].role !== "null");
    return writes.slice(0, MAX_WRITES).map(({ values: [value], path }) => {
      const whole = this.resolve(value as Node);
      // Of several results, the first is the value and the others say how it went.
      const keys = path[0] === 0 && value?.role === "call" ? path.slice(1) : path;
      const held = keys.reduce<Meaning>(
        (object, key) => (typeof key === "string" ? this.#member(object, key) : NOTHING),
        whole,
      );
      return writes.length === 1 ? held : { names: held.names, types: held.types, isPartial: true };
    });
  }

  #result(call: Node): Meaning {
    const from = factsOf(call);
    const specifier = from.language.modules.requiredBy?.(call);
    if (specifier) return merged(this.#module({ specifier, from }), this.exported({ specifier, from }, "default"));
    const [first] = call.parts("arguments");
    if (first && this.calls(call, "wrapper")) return partial(this.resolve(first));
    const { names, definitions, isPartial } = this.callee(call);
    const classes = call.name === from.language.calls.constructedBy ? this.#classesOf(receiverOf(call)) : [];
    const returned = definitions.find((one) => one.function)?.function;
    const type = returned?.part("type");
    const [only, ...others] = returned && !type ? statementsOf(returned) : [];
    const value = others.length === 0 && only?.role === "return" ? only.part("value") : undefined;
    const result = type ? this.typeOf(type) : value ? this.resolve(value) : NOTHING;
    // An overload, or in Python a decorator, may give something else.
    const isOneOfSeveral =
      definitions.filter((one) => one.function).length > 1 ||
      Boolean(from.language.calls.takesSelf && returned?.part("annotations"));
    return merged(
      { names, types: [...classes, ...definitions.filter(({ role }) => role === "class")] },
      { names: result.names, types: result.types, isPartial: isPartial || result.isPartial || isOneOfSeveral },
    );
  }

  #classesOf(node: Node | undefined): Definition[] {
    return node ? this.resolve(node).definitions.filter(({ role }) => role === "class") : [];
  }

  #memberOf(object: Node | undefined, name: string, member?: Node): Meaning {
    const at = object ?? (member as Node);
    if (!object || isSelf(object)) {
      const field = member && variableOf(member);
      const names = (object ? this.resolve(object) : this.#self(at)).names.map((one) => memberName(one, name));
      return merged({ names }, field?.role === "field" ? this.#ofDefinitions([field]) : this.#ownMember(at, name));
    }
    const whole = this.resolve(object);
    const found = this.#member(whole.names.length > 0 ? whole : UNKNOWN, name);
    const isQualified =
      at.tree.language.modules.namespaces?.isOpen && member?.operator === "::" && whole.definitions.length === 0;
    return isQualified && object.text !== "std"
      ? merged(found, { definitions: this.#name(name, factsOf(at).root).definitions })
      : found;
  }

  /** A member of the type that a node stands in. */
  #ownMember(at: Node, name: string): Meaning {
    const facts = factsOf(at);
    const owner = facts.ownerAt(at);
    if (owner === undefined) return NOTHING;
    const own = facts.named(name, owner);
    const found = own.length > 0 ? own : this.#self(at).types.flatMap((type) => this.#membersOf(type, name));
    const meaning = this.#ofDefinitions(found.length > 0 ? found : this.modules.removedFrom(facts, name, owner));
    // A subclass may get the member from another base.
    return { ...meaning, isGuess: meaning.definitions[0] !== undefined && meaning.definitions[0].owner !== owner };
  }

  #member({ names, definitions, types, modules, objects, isPartial }: Meaning, name: string): Meaning {
    const classes = [...types, ...definitions.filter(({ role }) => role === "class")];
    const members = this.#ofDefinitions(classes.flatMap((type) => this.#membersOf(type, name)));
    return merged(
      { names: names.map((one) => memberName(one, name)), isPartial },
      {
        ...members,
        names: members.names.filter(({ path }) => path[0] !== "local"),
        isGuess: members.definitions.length > 0 && types.length > 0,
      },
      ...modules.map((module) => this.exported(module, name)),
      ...objects.map((object) => this.#entry(object, name)),
    );
  }

  /** The function that an object has under a key. A later spread may replace it, and other values are often replaced. */
  #entry(object: Node, name: string): Partial<Meaning> {
    const entry = object.children.findLast((one) => one.name === name || one.role === "spread");
    const value = entry?.role === "pair" ? entry.part("value") : entry;
    if (!entry || !value) return {};
    const identifier = entry.part("key") ?? entry.part("name") ?? entry;
    const { definitions } =
      value.role === "function"
        ? this.#once(this.#entries, entry, () => ({
            ...NOTHING,
            definitions: [
              new Definition(factsOf(object), { name, role: "function", node: value, identifier, scope: object }),
            ],
          }))
        : this.resolve(value);
    return definitions.some((one) => one.function) ? { definitions, isGuess: true } : {};
  }

  #membersOf(type: Definition, name: string, depth = 0): readonly Definition[] {
    const { facts } = type;
    const own = facts.named(name, type.name);
    const elsewhere = own.some(({ node }) => node.role !== "prototype")
      ? []
      : this.modules.extending(facts, name, type.name);
    if (own.length + elsewhere.length > 0) return [...own, ...elsewhere];
    const inherited = depth < 5 ? this.basesOf(type).flatMap((base) => this.#membersOf(base, name, depth + 1)) : [];
    return inherited.length > 0 ? inherited : this.modules.removedFrom(facts, name, type.name);
  }
}

function partial(meaning: Meaning): Meaning {
  return { ...meaning, isPartial: true };
}

/** Some languages write a cast as a word after the value, and it is then passed over as brackets are. */
function isCast(node: Node): boolean {
  return node.outer !== node && /\bas\b(?! const\b)/.test(node.tree.text.slice(node.end, node.outer.end));
}

function asAnnotation({ path }: Name): Name {
  return bareName("local", `@${path.at(-1)}`);
}
