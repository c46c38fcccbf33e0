import { countLeading } from "@ocrl/contracts";
import { functionsIn, outlineNameOf, outlineTopOf } from "@ocrl/languages";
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
    functions.push({ name, first, last, top: source.lineAt(outlineTopOf(node)), opening });
  });
  outlines.set(source, functions);
  return functions;
}

export function functionAt(source: Source, line: number): FunctionOutline | undefined {
  const functions = functionsOf(source);
  const next = functions[countLeading(functions, ({ last }) => last < line)];
  return next && next.top <= line ? next : undefined;
}
