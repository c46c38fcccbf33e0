import type { Definition, Source } from "@ocrl/code";
import { mayHaveMember } from "./hierarchy.ts";
import { hasWord, type Review, type Use } from "./review.ts";

/** Whether a file may give a member to a type, or else to a module or an object, from outside its text. */
export function mayAdd(
  source: Source,
  { code, node, name }: Use,
  type: Definition | undefined,
  review: Review,
): boolean {
  const { text, language } = source;
  if (language?.family !== code.facts.language.family) return false;
  const knowsOwner = !type || source === code.file.after || hasWord(text, type.name);
  const { hasExtensions } = code.rules;
  if ((knowsOwner || hasExtensions) && language.names?.addsMember?.(text, name)) return true;
  if (!type) return false;
  // A name that is used on other types, and that nothing declares, is a library's extension.
  const isExtension = () =>
    !source.facts?.outline.some((one) => one.name === name) && hasWord(review.formerly(source).text, name);
  if (hasExtensions && !knowsOwner && isExtension()) return true;
  // A test of its class narrows an object to a subclass, in the languages that need no cast for it.
  const mayBeSubclass = (language.calls.isUntyped || hasExtensions) && node.part("object")?.role !== "call";
  const isSubclass = (one: Definition) =>
    mayBeSubclass && one.node.part("bases") && (knowsOwner || hasWord(code.file.after.text, one.name));
  const kin = source.facts?.outline.filter(
    (one) => one.role === "class" && !one.is(type) && (one.name === type.name || isSubclass(one)),
  );
  return kin?.some((one) => mayHaveMember(one, name)) ?? false;
}
