import {
  ancestorsOf,
  covers,
  type Definition,
  factsOf,
  libraryList,
  type Meaning,
  type Node,
  type Resolver,
  referenceAt,
  typePathOf,
  usesOf,
  variableOf,
  writeAt,
} from "@ocrl/code";
import { hasWord } from "./review.ts";

const MAX_CLASSES = 30;

const hierarchies = new WeakMap<Resolver, Map<Definition, Definition[] | undefined>>();

/** A type and then all that it extends. Absent unless their text shows every member that it has. */
export function hierarchyOf(type: Definition, resolver: Resolver): Definition[] | undefined {
  const known = hierarchies.get(resolver) ?? new Map<Definition, Definition[] | undefined>();
  if (!known.has(type)) hierarchies.set(resolver, known.set(type, findHierarchy(type, resolver)));
  return known.get(type);
}

function findHierarchy(type: Definition, resolver: Resolver): Definition[] | undefined {
  const classes = [type];
  for (const { node, facts } of classes) {
    const { language } = facts;
    if (classes.length > MAX_CLASSES || language.names?.isOpenType?.(node) || isWrapped(node)) return undefined;
    for (const base of node.parts("bases")) {
      if (libraryList("plain-base", language).hasText(typePathOf(base).at(-1) ?? "")) continue;
      const { types, isPartial } = resolver.typeOf(base);
      if (types.length === 0 || isPartial) return undefined;
      classes.push(...types.filter((one) => !classes.some((known) => known.is(one))));
    }
  }
  return classes;
}

/** Whether a decorator may have replaced a function or a class. An annotation of any other language only marks it. */
export function isWrapped(node: Node): boolean {
  const { language } = node.tree;
  const plain = libraryList("plain-annotation", language);
  return language.calls.takesSelf === true && node.parts("annotations").some(({ name }) => !plain.hasText(name));
}

/** The types that an expression is an object of, or names. None unless it is known to be nothing else. */
export function typesOf({ types, definitions, isPartial }: Meaning): Definition[] {
  return isPartial ? [] : [...new Set([...types, ...definitions.filter(({ role }) => role === "class")])];
}

/** The definition of a class that stands at the top of its file, or in such a class. */
export function typeAt(node: Node): Definition | undefined {
  const facts = factsOf(node);
  return facts.named(node.name, facts.ownerAt(node)).find((one) => one.node === node);
}

/** By its text, since a member can be declared in more ways than the scopes know: any mention but a plain read may be one. */
export function mayHaveMember({ node, facts }: Definition, name: string): boolean {
  if (!hasWord(node.text, name)) return false;
  const isRead = (mention: Node) =>
    referenceAt(mention) !== mention &&
    !ancestorsOf(mention).some((around) => around.parts("target").some((target) => covers(target, mention)));
  const mentions = facts.mentions(name, node);
  return (
    mentions.length === 0 ||
    !mentions.every(isRead) ||
    ['"', "'", " :"].some((quote) => node.text.includes(quote + name))
  );
}

/** Whether a variable of a language that allows it may hold another kind of value than it was declared with. */
export function isRetyped(node: Node): boolean {
  const variable = node.tree.language.calls.isUntyped ? variableOf(node) : undefined;
  if (!variable || variable.role === "import") return false;
  const writes = usesOf(node)
    .flatMap((use) => writeAt(use) ?? [])
    .filter(({ values }) => values[0]?.role !== "null");
  return writes.length > (variable.role === "parameter" ? 0 : 1);
}
