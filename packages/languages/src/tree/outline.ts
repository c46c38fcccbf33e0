import type { SgNode } from "@ast-grep/napi";
import type { GrammarNode } from "./grammar-node.ts";
import { extentOf, type GrammarTree } from "./grammar-tree.ts";
import type { Node, Tree } from "./node.ts";

// A finding's id is made from the name of the function that it stands in, so these answers must not change.

/** Every function of a file, in order, without building the nodes inside them. */
export function functionsIn(tree: Tree): Node[] {
  const own = tree as GrammarTree;
  return own.findRole("function").map((native) => own.nodeOf(native));
}

/** The name by which an outline shows a function: its own, or that of the variable or key that holds it. */
export function outlineNameOf(node: Node): string | undefined {
  const { native, parent } = node as GrammarNode;
  let declarator = native.field("declarator");
  while (declarator?.field("declarator")) declarator = declarator.field("declarator");
  const holder = parent?.native.field("value")?.id() === native.id() ? parent.native : undefined;
  const name = native.field("name") ?? declarator ?? holder?.field("name") ?? holder?.field("key");
  return node.part("name")?.text ?? name?.text();
}

/** The offset of the first of the comments and annotations right above a declaration, or else its own. */
export function outlineTopOf(declaration: Node): number {
  const { native, tree } = declaration as GrammarNode;
  const first = native.range().start.line;
  const holdsIt = (node: SgNode | null): node is SgNode =>
    Boolean(node?.parent()) && node?.range().start.line === first && isPartOfStatement(String(node.kind()));
  const isPartOfStatement = (kind: string) => !/block|body/.test(kind) || kind === tree.language.grammar.lateBody;
  // Comments stand beside the whole statement, such as `export const f = () => …`.
  let statement = native;
  for (let parent = statement.parent(); holdsIt(parent); parent = parent.parent()) statement = parent;
  const lastOf = (node: SgNode | null): SgNode | null =>
    node && tree.language.grammar.lateEnds?.includes(String(node.kind()))
      ? lastOf(node.children().at(-1) ?? null)
      : node;
  let top = native;
  for (
    let above = lastOf(statement.prev());
    above && /comment|decorator|attribute_item/.test(String(above.kind()));
    above = above.prev()
  ) {
    const { start, end } = above.range();
    const last = end.column === 0 && end.line > start.line ? end.line - 1 : end.line;
    if (last < top.range().start.line - 2) break;
    top = above;
  }
  return extentOf(top).start;
}
