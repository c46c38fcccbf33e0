import { type Definition, libraryList, type Meaning, type Node, type Resolver, typePathOf } from "@ocrl/code";
import { hasWord } from "./review.ts";

const MAX_CLASSES = 30;

/** A type and then all that it extends. Absent unless their text shows every member that it has. */
export function hierarchyOf(type: Definition, resolver: Resolver): Definition[] | undefined {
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

/** By its text, since a member can be declared in more ways than the scopes know. `except` is a use of the name. */
export function mayHaveMember({ node, facts }: Definition, name: string, isUse: (mention: Node) => boolean): boolean {
  if (!hasWord(node.text, name)) return false;
  const mentions = facts.mentions(name, node);
  return mentions.length === 0 || !mentions.every(isUse) || /["':]/.test(node.text.charAt(node.text.indexOf(name) - 1));
}
