import { findKinds, linesOf } from "../nodes.ts";
import { functionAt } from "../outline.ts";
import type { Source } from "../source.ts";

const proseEnds = new WeakMap<Source, Set<number>>();

/** Whether a line could be missing after this one: it ends in code, inside a function. */
export function isGapAfter(source: Source, line: number): boolean {
  const isInFunction = Number(functionAt(source, line)?.first) <= line;
  return isInFunction && /\S/.test(source.lines[line - 1] ?? "") && !linesEndingInProse(source).has(line);
}

function linesEndingInProse(source: Source): Set<number> {
  const lines = proseEnds.get(source) ?? new Set<number>();
  if (proseEnds.has(source) || !source.language || !source.tree) return lines;
  const { comment, string } = source.language.kinds;
  for (const node of findKinds(source.tree, [...comment, ...string])) {
    const { first, last } = linesOf(node);
    for (let line = first; line < last + Number(comment.includes(String(node.kind()))); line++) lines.add(line);
  }
  proseEnds.set(source, lines);
  return lines;
}
