import type { SgNode } from "@ast-grep/napi";
import { countLeading } from "@ocrl/contracts";
import { findKinds, type LineRange, linesOf, nameOf } from "./nodes.ts";
import type { Source } from "./source.ts";

export interface FunctionOutline extends LineRange {
  name: string | undefined;
  /** The first of the comments and annotations right above it; `first` if there are none. */
  top: number;
  /** The line on which its body opens. */
  opening: number;
}

/** A function longer than this that holds other functions is a module or a test suite, not a piece of logic. */
const WRAPPER_LINES = 150;

const outlines = new WeakMap<Source, FunctionOutline[]>();

/** The outermost functions of a file, in order. They do not overlap, except on a shared line. */
export function functionsOf(source: Source): FunctionOutline[] {
  const known = outlines.get(source);
  if (known) return known;
  const { tree, language } = source;
  const nodes = tree && language ? findKinds(tree, language.kinds.function) : [];
  const all = nodes.map((node) => ({ node, ...linesOf(node) }));
  const functions: FunctionOutline[] = [];
  all.forEach(({ node, first, last }, index) => {
    if (last <= (functions.at(-1)?.last ?? 0)) return;
    const holdsOthers = (all[index + 1]?.last ?? last) < last;
    if (last - first > WRAPPER_LINES && holdsOthers && nameOf(node) === undefined) return;
    const opening = linesOf(node.field("body") ?? node).first;
    functions.push({ name: nameOf(node), first, last, top: topOf(node, first), opening });
  });
  outlines.set(source, functions);
  return functions;
}

export function functionAt(source: Source, line: number): FunctionOutline | undefined {
  const functions = functionsOf(source);
  const next = functions[countLeading(functions, ({ last }) => last < line)];
  return next && next.top <= line ? next : undefined;
}

function topOf(definition: SgNode, first: number): number {
  // Comments stand beside the whole statement, such as `export const f = () => …`.
  let statement = definition;
  for (
    let parent = statement.parent();
    parent?.parent() && linesOf(parent).first === first && !/block|body/.test(String(parent.kind()));
    parent = parent.parent()
  ) {
    statement = parent;
  }
  let top = first;
  for (
    let above = statement.prev();
    above && /comment|decorator|attribute_item/.test(String(above.kind()));
    above = above.prev()
  ) {
    const lines = linesOf(above);
    if (lines.last < top - 2) break;
    top = lines.first;
  }
  return top;
}
