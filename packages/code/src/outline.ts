import { countLeading } from "@ocrl/contracts";
import { functionsIn, type Node, outlineNameOf } from "@ocrl/languages";
import { ancestorsOf } from "./nodes.ts";
import type { LineRange, Source } from "./source.ts";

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
  const tree = source.facts?.tree;
  const all = (tree ? functionsIn(tree) : []).map((node) => ({ node, ...source.linesOf(node) }));
  const functions: FunctionOutline[] = [];
  all.forEach(({ node, first, last }, index) => {
    if (last <= (functions.at(-1)?.last ?? 0)) return;
    const name = outlineNameOf(node);
    const holdsOthers = (all[index + 1]?.last ?? last) < last;
    if (last - first > WRAPPER_LINES && holdsOthers && name === undefined) return;
    const opening = source.lineAt((node.part("body")?.outer ?? node).start);
    functions.push({ name, first, last, top: topOf(node, source), opening });
  });
  outlines.set(source, functions);
  return functions;
}

export function functionAt(source: Source, line: number): FunctionOutline | undefined {
  const functions = functionsOf(source);
  const next = functions[countLeading(functions, ({ last }) => last < line)];
  return next && next.top <= line ? next : undefined;
}

/** The first line of the comments and annotations that stand right above a declaration, or else its own. */
export function topOf(declaration: Node, source: Source): number {
  const { text, comments } = declaration.tree;
  let top = source.lineAt(declaration.start);
  // Comments stand beside the whole statement, such as `export const f = () => …`.
  const sharesLine = (node: Node) =>
    node.parent && node.role !== "block" && node.parent.role !== "class" && source.lineAt(node.start) === top;
  const ancestors = ancestorsOf(declaration);
  const statement = ancestors[ancestors.findIndex((node) => !sharesLine(node)) - 1] ?? declaration;
  const siblings = statement.parent?.children ?? [];
  for (let start = statement.start; ; ) {
    const [comment, sibling] = [comments, siblings].map(
      (nodes) => nodes[countLeading(nodes, (node) => node.start < start) - 1],
    );
    const above = comment && comment.start > (sibling?.start ?? -1) ? comment : sibling;
    if (
      !above ||
      (above.role !== "comment" && above.role !== "annotation") ||
      text.slice(above.end, start).trim() !== ""
    )
      return top;
    // Findings' ids depend on this: what stands above the first statement of an indented block is not its comment.
    if (
      above.start < (statement.parent?.start ?? 0) &&
      text.charAt(text.slice(0, above.start).trimEnd().length - 1) === ":"
    )
      return top;
    const lines = source.linesOf(above);
    if (lines.last < top - 2) return top;
    [top, start] = [lines.first, above.start];
  }
}
