import type { Node } from "@ocrl/code";

/** The text of the first argument, or of one that is given by any of these names, if it is a string. */
export function stringArgument(call: Node, ...names: string[]): string | undefined {
  const all = call.parts("arguments");
  const named = all.find((each) => names.includes(each.name) && each.part("value"))?.part("value");
  const value = named ?? all[0];
  const first = value?.role === "list" ? value.children[0]?.inner : value;
  return first?.role === "string" ? first.name : undefined;
}
