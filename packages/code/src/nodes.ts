import type { SgNode } from "@ast-grep/napi";

/** Lines count from 1, and both ends are inside. */
export interface LineRange {
  first: number;
  last: number;
}

/** The nodes of any of the kinds at or under `root`, in source order. */
export function findKinds(root: SgNode, kinds: readonly string[]): SgNode[] {
  return root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });
}

export function linesOf(node: SgNode): LineRange {
  const { start, end } = node.range();
  const endsWithLineFeed = end.column === 0 && end.line > start.line;
  return { first: start.line + 1, last: end.line + (endsWithLineFeed ? 0 : 1) };
}

/** The name that a definition declares; for an anonymous function, that of the variable or key that holds it. */
export function nameOf(definition: SgNode): string | undefined {
  let declarator = definition.field("declarator");
  while (declarator?.field("declarator")) declarator = declarator.field("declarator");
  const holder = definition.parent();
  const holds = holder?.field("value")?.id() === definition.id();
  return (
    definition.field("name") ??
    declarator ??
    (holds ? (holder.field("name") ?? holder.field("key")) : null)
  )?.text();
}
