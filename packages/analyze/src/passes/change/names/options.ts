import { type Definition, type Node, type Parameter, positionalOf, type Resolver, type Signature } from "@ocrl/code";
import { hierarchyOf, mayHaveMember, typesOf } from "./hierarchy.ts";
import { hasWord } from "./review.ts";

/** The entries, of the objects written in a call, that their parameters do not take. Such objects stand for keywords. */
export function unknownOptions(call: Node, { parameters }: Signature, resolver: Resolver): Node[] {
  if (!call.tree.language.names?.passesOptions) return [];
  return positionalOf(call).flatMap((argument, index) => {
    const parameter = parameters[index];
    if (!parameter || argument.role !== "object" || argument.outer !== argument) return [];
    const entries = argument.children.filter(({ role, name }) => role !== "spread" && /^[\w$]+$/.test(name));
    const takes = keysOf(parameter, argument, resolver);
    return takes ? entries.filter(({ name }) => !takes(name)) : [];
  });
}

/** Absent where any key may be taken. */
function keysOf({ node, keys }: Parameter, argument: Node, resolver: Resolver): ((key: string) => boolean) | undefined {
  const type = node.parent?.role === "parameter" ? node.parent.part("type") : undefined;
  if (type && !argument.tree.language.calls.isLenient) {
    const written = type.text.replace(/^:\s*/, "");
    if (/^\{[^[]*[^[\s][^[]*\}$/.test(written.replaceAll("[]", "")) && !/\}\s*[|&]/.test(written))
      return (key) => hasWord(written, key);
    const hierarchies = typesOf(resolver.typeOf(type)).map((one) => hierarchyOf(one, resolver));
    const classes: Definition[] = hierarchies.flatMap((some) => some ?? []);
    const isKnown =
      classes.length > 0 &&
      !hierarchies.includes(undefined) &&
      classes.some((one) => one.node.part("body")?.children.length);
    return isKnown ? (key) => classes.some((one) => mayHaveMember(one, key)) : undefined;
  }
  // With no type, a further key does harm only if it was meant for one that is missing.
  const isListed = node.role === "object" && node.children.every(({ role }) => role !== "spread") && !keys.includes("");
  const lacksOne = keys.some((key) => !argument.children.some(({ role, name }) => role === "spread" || name === key));
  return isListed && lacksOne && !type ? (key) => keys.includes(key) : undefined;
}
