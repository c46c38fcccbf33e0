import { dirname, extname } from "node:path/posix";
import {
  ancestorsOf,
  callThrough,
  type Definition,
  holderAs,
  isSelf,
  libraryList,
  type Module,
  type Node,
  type Resolver,
  receiverOf,
  referenceAt,
  rootOf,
  type Source,
  usesOf,
  variableOf,
  writeAt,
} from "@ocrl/code";
import { mayOffer } from "./exports.ts";
import { hierarchyOf, mayHaveMember, typesOf } from "./hierarchy.ts";
import type { NewCode } from "./new-code.ts";
import { isDeclaredPackage } from "./packages.ts";
import { type Fault, filterAsync, hasWord, type Review } from "./review.ts";

interface Use {
  code: NewCode;
  /** The member, the call or the entry of an object. */
  node: Node;
  name: string;
}

/** What lacks a member, and the files that were asked for it. */
interface Lack {
  owner: string;
  type?: Definition;
  paths: string[];
}

/** New uses of a member that a module or a type of the repository does not have. */
export async function missingMembers(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const { layout, say } = review;
  if (!layout) return [];
  const uses = codes.flatMap((code) =>
    code.nodes
      .filter((node) => isJudged(node, code))
      .map((node) => ({ code, node, name: node.name.replace(/^\$/, "") })),
  );
  const absent = await review.resolver()((resolver) =>
    uses.flatMap((use) => {
      const lack = lackOf(use, resolver, review);
      const isOld = lack && use.code.formerUsesOf(use.name).some((old) => objectOf(old) === objectOf(use.node));
      return lack && !isOld ? { ...use, ...lack } : [];
    }),
  );
  const mentioning = await review.search(absent);
  const suspects = await filterAsync(absent, async ({ code, node, name, type, paths }) => {
    const { modules } = code.facts.language;
    if (review.isRemoved(name, modules.spreadsTypes ? undefined : paths)) return false;
    if (modules.namespaces?.ofPath)
      return !(await layout.ignoresSome(dirname(paths[0] ?? ""), extname(code.file.path)));
    const imported = variableOf(rootOf(node))?.import;
    if (!type && imported && (await isDeclaredPackage(imported, code, review))) return false;
    return !mentioning(name).some((source) => mayAdd(source, { code, node, name }, type, review));
  });
  return suspects.map(({ code, node, name, owner, type }) => ({
    rule: type ? "missing-member" : "missing-export",
    severity: code.rules.hasExtensions || code.facts.language.calls.isUntyped ? "warning" : "error",
    code,
    node: node.part("name") ?? node,
    definition: type,
    ...(type ? say.missingMember(owner, name) : say.missingExport(name, owner)),
  }));
}

/** Whether a variable of a language that allows it may hold another kind of value than it was declared with. */
export function isRetyped(node: Node): boolean {
  const variable = node.tree.language.calls.isUntyped ? variableOf(node) : undefined;
  if (!variable || variable.role === "import") return false;
  const writes = usesOf(node).filter((use) => writeAt(use) && writeAt(use)?.values[0]?.role !== "null");
  return writes.length > (variable.role === "parameter" ? 0 : 1);
}

function isJudged(node: Node, { rules, facts, file }: NewCode): boolean {
  const { role, name } = node;
  const isEntry = role === "pair" && facts.language.calls.namesReceiver && node.part("key")?.role === "identifier";
  const isCalled =
    role === "call" ? node.part("name") !== undefined : role === "member" && callThrough(node) !== undefined;
  if (!isEntry && !isCalled && !(role === "member" && rules.checksReads)) return false;
  if (!/^[\p{L}_#]\w*$/u.test(name) || libraryList("universal-member", facts.language).hasText(name)) return false;
  if (!file.added.has(file.after.lineAt((node.part("name") ?? node).start))) return false;
  if (ancestorsOf(node).some((around) => around.role === "import")) return false;
  // Python gives an object a field by assigning to it.
  return !(facts.language.calls.takesSelf && holderAs(node, "target"));
}

function lackOf({ code, node, name }: Use, resolver: Resolver, { layout }: Review): Lack | undefined {
  const { language } = code.facts;
  const object = node.part("object");
  const made = node.role === "pair" ? ancestorsOf(node)[1]?.part("type") : undefined;
  if (!object && !made)
    return node.role === "call" ? lackOfClasses(enclosingTypesOf(node, code), name, resolver) : undefined;
  const meaning = object
    ? resolver.resolve(object)
    : made?.role === "identifier" || made?.role === "member"
      ? resolver.typeOf(made)
      : undefined;
  if (!meaning || meaning.isPartial) return undefined;
  const types = typesOf(meaning);
  if (types.length === 0) {
    const [module, ...others] = meaning.modules;
    if (!module || others.length > 0 || meaning.definitions.some(({ role }) => role !== "variable")) return undefined;
    if (language.modules.namespaces) return lackOfFolder(module, name, resolver);
    const paths: string[] = [];
    return mayOffer(module, name, resolver, layout, paths) ? undefined : { owner: module.specifier, paths };
  }
  if (
    object &&
    (isRetyped(object) ||
      (node.role === "call" ? resolver.callee(node) : resolver.resolve(node)).definitions.length > 0)
  )
    return undefined;
  // Java and Kotlin see each other's properties under other names.
  if (language.names?.inheritsOverloads && types.some(({ facts }) => facts.language !== language)) return undefined;
  // A base class or a mixin may count on what its subclasses have, and a function inside a method has its own object.
  if (object && isSelf(object) && !isOwnObject(object, types)) return undefined;
  return lackOfClasses(types, name, resolver);
}

/** Those whose method a call with no receiver must name. None where it may name anything else. */
function enclosingTypesOf(call: Node, { facts, rules }: NewCode): Definition[] {
  const isImported = facts.imports.some(
    ({ name, module }) => name === call.name || (name === "*" && /[A-Z]/.test(module)),
  );
  if (!rules.inheritsOverloads || isImported || rules.mayBeInScope?.(call)) return [];
  const around = ancestorsOf(call).filter(({ role }) => role === "class");
  const types = around.flatMap((node) => facts.outline.find((one) => one.node === node) ?? []);
  return types.length === around.length ? types : [];
}

function lackOfClasses(types: readonly Definition[], name: string, resolver: Resolver): Lack | undefined {
  const [type] = types;
  const classes = types.map((one) => hierarchyOf(one, resolver));
  if (!type || classes.includes(undefined)) return undefined;
  const { language } = type.facts;
  const all = classes.flatMap((some) => some ?? []);
  const isUse = (mention: Node) => {
    const use = referenceAt(mention);
    return use !== mention && !holderAs(use, "target") && !writeAt(use);
  };
  const mayHave = (type: Definition) =>
    mayHaveMember(type, name, isUse) ||
    (language.modules.spreadsTypes &&
      (type.name === name ||
        resolver.modules.extending(type.facts, name, type.name).length > 0 ||
        type.facts.named(name, type.name).length > 0)) ||
    type.facts.tree.errors.length > 0;

  return all.some(mayHave) ? undefined : { owner: type.name, type, paths: all.map(({ facts }) => facts.source.path) };
}

function lackOfFolder(module: Module, name: string, { modules }: Resolver): Lack | undefined {
  const folder = modules.folderOf(module);
  const sources = folder === undefined ? [] : modules.repository.within(folder);
  if (sources.length === 0 || modules.imported(module, name).length > 0) return undefined;
  const isBroken = sources.some((source) => hasWord(source.text, name) && source.facts?.tree.errors.length);
  return isBroken ? undefined : { owner: module.specifier, paths: sources.map(({ path }) => path) };
}

function isOwnObject(self: Node, types: readonly Definition[]): boolean {
  if (
    types.some(
      ({ name, node }) => /Mixin|^(?:Base|Abstract)|Base$/.test(name) || node.has("trait") || node.has("abstract"),
    )
  )
    return !self.tree.language.calls.isUntyped;
  if (self.role !== "self") return true;
  const inner = ancestorsOf(self).filter(({ role }) => role === "function" || role === "class");
  const around = inner
    .slice(
      0,
      inner.findIndex(({ role }) => role === "class"),
    )
    .slice(0, -1);
  return around.every((one) => /^(?:async\s*)?(?:\(|\w+\s*=>)/.test(one.text));
}

/** Whether a file may give the member to the type or module: by assignment, by name, in a subclass or as an extension. */
function mayAdd(source: Source, { code, node, name }: Use, type: Definition | undefined, review: Review): boolean {
  const { text, language } = source;
  if (language?.family !== code.facts.language.family) return false;
  const { isUntyped } = language.calls;
  const word = name.replace(/\W/g, ".");
  if (
    isUntyped &&
    new RegExp(`(?:attr|patch\\.object|define\\w*|spyOn|stub)\\([^)]*["']${word}["']|["']${word}["'] in\\b`).test(text)
  )
    return true;
  const mentionsOwner = !type || source === code.file.after || hasWord(text, type.name);
  if (isUntyped && mentionsOwner && new RegExp(`(?<!\\b(?:self|this))\\.${word}\\s*(?::[^=\\n]+)?=[^=]`).test(text))
    return true;
  if (!type) return false;
  if (code.rules.hasExtensions) {
    const isExtended = new RegExp(
      `\\b(?:fun|va[lr]) [^=(]*\\.${word}\\b|\\b${word}(?:<[^>]*>)?\\(\\s*this |^import .*\\b${word}$|\\bextension\\b`,
      "m",
    ).test(text);
    const isUsual =
      !mentionsOwner &&
      !source.facts?.outline.some((one) => one.name === name) &&
      hasWord(review.formerly(source).text, name);
    if (isExtended || isUsual) return true;
  }
  // A test of its class narrows an object to a subclass, in the languages that have no cast for it.
  const mayBeSubclass = (isUntyped || code.rules.hasExtensions) && node.part("object")?.role !== "call";
  const isKin = (one: Definition) =>
    one.role === "class" &&
    !one.is(type) &&
    (one.name === type.name ||
      (mayBeSubclass &&
        one.node.part("bases") !== undefined &&
        (mentionsOwner || hasWord(code.file.after.text, one.name))));
  return (
    source.facts?.outline.some(
      (one) =>
        isKin(one) &&
        mayHaveMember(
          one,
          name,
          (mention) => referenceAt(mention) !== mention && !holderAs(referenceAt(mention), "target"),
        ),
    ) ?? false
  );
}

function objectOf(use: Node): string | undefined {
  return (use.role === "call" ? receiverOf(use) : use.part("object"))?.name;
}
