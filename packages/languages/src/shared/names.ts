import type { Node } from "../tree/node.ts";
import { grammarOf } from "./modules.ts";

/** By kind, the selector of the children that a node reads. A key may list several kinds, between spaces. */
export function readsOf(table: Readonly<Record<string, string>>): (node: Node) => boolean {
  const selectors = new Map(
    Object.entries(table).flatMap(([kinds, selector]) => kinds.split(" ").map((kind) => [kind, selector.split(" ")])),
  );
  return (node) => {
    const own = grammarOf(node);
    const { parent } = own;
    return selectors.get(parent?.grammarKind ?? "")?.some((one) => parent?.select(one).includes(own)) ?? false;
  };
}

/** The innermost node of one of the kinds around a node. */
export function around(node: Node, ...kinds: string[]) {
  let next = grammarOf(node).parent;
  while (next && !next.is(...kinds)) next = next.parent;
  return next;
}

/** A name as a part of a regular expression. */
export function escaped(name: string): string {
  return name.replace(/\W/g, (sign) => (sign.charCodeAt(0) < 128 ? `\\${sign}` : sign));
}
