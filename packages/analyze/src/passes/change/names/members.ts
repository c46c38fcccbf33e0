import {
  ancestorsOf,
  callThrough,
  type Definition,
  factsOf,
  holderAs,
  holderOf,
  isSelf,
  libraryList,
  type Meaning,
  type Module,
  type Node,
  type Resolver,
  receiverOf,
  rootOf,
  variableOf,
} from "@ocrl/code";
import { mayAdd } from "./additions.ts";
import { mayOffer } from "./exports.ts";
import { hierarchyOf, isRetyped, mayHaveMember, typeAt, typesOf } from "./hierarchy.ts";
import { type NewCode, usesByName } from "./new-code.ts";
import { isDeclaredPackage } from "./packages.ts";
import { type Fault, filterAsync, type Review, type Use } from "./review.ts";

/** What lacks a member, and the files that were asked for it. */
interface Lack {
  rule: "missing-member" | "missing-export";
  owner: string;
  type?: Definition;
  paths: string[];
}

/** Such a class counts on what its subclasses have. */
const INCOMPLETE = /Mixin|^(?:Base|Abstract)|Base$/;

/** New uses of a member that a module, a type or an object of the repository does not have. */
export async function missingMembers(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const { layout, say } = review;
  if (!layout) return [];
  const uses = codes.flatMap((code) =>
    code.nodes.filter((node) => isJudged(node, code)).map((node) => ({ code, node, name: node.name })),
  );
  const absent = await review.resolver()((resolver) =>
    uses.flatMap((use) => {
      const lack = lackOf(use, resolver, review);
      const isOld =
        lack && usesByName(use.code.file.before, use.name).some((old) => objectNameOf(old) === objectNameOf(use.node));
      return lack && !isOld && !ancestorsOf(use.node).some(({ role }) => role === "import") ? { ...use, ...lack } : [];
    }),
  );
  const mentioning = await review.search(absent);
  const suspects = await filterAsync(absent, async (use) => {
    const { code, node, name, type, paths } = use;
    const { modules } = code.facts.language;
    if (review.isRemoved(name, modules.spreadsTypes ? undefined : paths)) return false;
    if (modules.namespaces?.folderOf) return !(await review.mayBeBeside(paths[0] ?? "", name));
    const imported = variableOf(rootOf(node))?.import;
    if (imported && (await isDeclaredPackage(imported, code, review))) return false;
    return !mentioning(name).some((source) => mayAdd(source, use, type, review));
  });
  return suspects.map(({ rule, code, node, name, owner, type }) => ({
    rule,
    severity: code.rules.hasExtensions || code.facts.language.calls.isUntyped ? "warning" : "error",
    code,
    node: node.part("name") ?? node,
    definition: type,
    ...(rule === "missing-member" ? say.missingMember(owner, name) : say.missingExport(name, owner)),
  }));
}

function isJudged(node: Node, { rules, facts, file }: NewCode): boolean {
  const { role } = node;
  const isCalled =
    role === "call" ? node.part("name") !== undefined : role === "member" && callThrough(node) !== undefined;
  if (!isCalled && !(rules.checksReads && (role === "member" || madeTypeOf(node)))) return false;
  const { name } = node;
  if (!/^[\p{L}_#]\w*$/u.test(name) || libraryList("universal-member", facts.language).hasText(name)) return false;
  if (!file.added.has(file.after.lineAt((node.part("name") ?? node).start))) return false;

  // Python gives an object a field by assigning to it.
  return !(facts.language.calls.takesSelf && holderAs(node, "target"));
}

/** For an entry such as that of `User{Name: name}`, the type whose field it sets. */
function madeTypeOf(entry: Node): Node | undefined {
  const object = entry.role === "pair" && entry.part("key")?.role === "identifier" ? holderOf(entry) : undefined;
  const type = object?.role === "object" && object.parts("arguments").includes(entry) ? object.part("type") : undefined;
  return type?.role === "identifier" || type?.role === "member" ? type : undefined;
}

function lackOf(use: Use, resolver: Resolver, review: Review): Lack | undefined {
  const { code, node, name } = use;
  const [object, made] = [node.part("object"), madeTypeOf(node)];
  if (made) return lackOfTypes(typesOf(resolver.typeOf(made)), name, resolver);
  if (!object) return lackOfTypes(enclosingTypesOf(node, code), name, resolver);
  const meaning = resolver.resolve(object);
  const types = typesOf(meaning);
  if (meaning.isPartial) return undefined;
  const { definitions } = node.role === "call" ? resolver.callee(node) : resolver.resolve(node);
  // A module may have a definition and keep it to itself.
  if (types.length === 0) return lackOfModule(meaning, name, resolver, review) ?? lackOfObject(meaning, use);
  if (definitions.length > 0 || isRetyped(object) || (isSelf(object) && !isOwnObject(object, types))) return undefined;
  const isOfType = meaning.types.length === 0 || types.some((one) => one.node.has("enum") || one.node.part("bases"));
  if (isOfType && libraryList("type-member", code.facts.language).hasText(name)) return undefined;
  // Java and Kotlin see each other's properties under other names.
  const isForeign = code.rules.inheritsOverloads && types.some(({ facts }) => facts.language !== code.facts.language);
  return isForeign ? undefined : lackOfTypes(types, name, resolver);
}

/** Those whose method a call with no receiver must name. None where it may name anything else. */
function enclosingTypesOf(call: Node, { facts, rules }: NewCode): Definition[] {
  const isImported = facts.imports.some(
    ({ name, module }) => name === call.name || (name === "*" && /[A-Z]/.test(module)),
  );
  const isOfEnum = libraryList("type-member", facts.language).hasText(call.name);
  if (call.role !== "call" || isOfEnum || !rules.inheritsOverloads || isImported || rules.mayBeInScope?.(call))
    return [];
  const around = ancestorsOf(call).filter(({ role }) => role === "class");
  const types = around.flatMap((node) => typeAt(node) ?? []);
  return types.length === around.length ? types : [];
}

function isOwnObject(self: Node, types: readonly Definition[]): boolean {
  const { calls, names } = self.tree.language;
  const isIncomplete = types.some(
    ({ name, node }) => INCOMPLETE.test(name) || node.has("trait") || node.has("abstract"),
  );
  return !(isIncomplete && calls.isUntyped) && !names?.mayBeRebound?.(self);
}

function lackOfTypes(types: readonly Definition[], name: string, resolver: Resolver): Lack | undefined {
  const [type] = types;
  const hierarchies = types.map((one) => hierarchyOf(one, resolver));
  if (!type || hierarchies.includes(undefined)) return undefined;
  const classes = hierarchies.flatMap((some) => some ?? []);
  // Where methods stand outside their type, an embedded type is a field too.
  const isOutside = ({ facts, name: owner }: Definition) =>
    facts.language.modules.spreadsTypes &&
    (owner === name ||
      facts.named(name, owner).length > 0 ||
      resolver.modules.extending(facts, name, owner).length > 0);
  if (classes.some((one) => mayHaveMember(one, name) || isOutside(one) || one.facts.tree.errors.length > 0))
    return undefined;
  return { rule: "missing-member", owner: type.name, type, paths: classes.map(({ facts }) => facts.source.path) };
}

function lackOfModule(
  { modules, definitions }: Meaning,
  name: string,
  resolver: Resolver,
  { layout }: Review,
): Lack | undefined {
  const [module, ...others] = modules;
  if (!module || others.length > 0 || definitions.some(({ role }) => role !== "variable")) return undefined;
  const paths: string[] = [];
  const mayHave = module.from.language.modules.namespaces
    ? mayBeInFolder(module, name, resolver, paths)
    : mayOffer(module, name, resolver, layout, paths);
  return mayHave ? undefined : { rule: "missing-export", owner: module.specifier, paths };
}

function mayBeInFolder(module: Module, name: string, { modules }: Resolver, seen: string[]): boolean {
  const folder = modules.folderOf(module);
  seen.push(...(folder === undefined ? [] : modules.repository.within(folder)).map(({ path }) => path));
  return seen.length === 0 || modules.imported(module, name).length > 0;
}

function lackOfObject({ objects, modules }: Meaning, { node, name }: Use): Lack | undefined {
  const [object, ...others] = objects;
  if (!object || others.length + modules.length > 0 || object.children.some((entry) => entry.name === name))
    return undefined;
  const { source, tree } = factsOf(object);
  const mayHave = tree.language.names?.isOpenType?.(object) || tree.errors.length > 0;
  return mayHave ? undefined : { rule: "missing-member", owner: objectNameOf(node) ?? "", paths: [source.path] };
}

function objectNameOf(use: Node): string | undefined {
  return (use.role === "call" ? receiverOf(use) : use.part("object"))?.name;
}
