import type { SgNode } from "@ast-grep/napi";
import { groupBy, OcrlError } from "@ocrl/contracts";
import { variablesOf } from "../scopes.ts";
import type { Source } from "../source.ts";
import { otherNames } from "./names.ts";
import { negations, otherOperators } from "./operators.ts";
import type { Neighbour, Site } from "./site.ts";
import { offsets, otherLiterals, swaps } from "./values.ts";

/** Of the syntax tree. Reaching a line takes a step for each level. */
const MAX_DEPTH = 1000;
const FINDERS = [otherOperators, negations, otherLiterals, offsets, swaps, otherNames];

/** Returns a function that lists the one-edit neighbours on a line, outside strings, comments, imports and types. */
export function neighbourFinder(source: Source): (line: number) => Neighbour[] {
  const { language, tree, text: fileText } = source;
  if (!language || !tree) return () => [];
  const syntax = language.slips;
  const { comment, string, import: imports } = language.kinds;
  const opaque = new Set([...comment, ...string, ...imports, ...syntax.declarative]);
  const variables = variablesOf(tree, language);
  const words = groupBy(fileText.matchAll(/[\w$]+/g), ([word]) => word);
  const offsetsOf = (word: string): number[] => words.get(word)?.map(({ index }) => index) ?? [];
  const childrenOf = new Map<number, { node: SgNode; start: number; end: number }[]>();

  return (line) => {
    const [from, to] = [source.offsetOf(line), source.offsetOf(line + 1)];
    const nearby = variables.filter(({ declaredAt, start, end }) => Math.min(declaredAt, start) < to && from < end);
    const neighbours: Neighbour[] = [];
    const pending = [{ parent: tree, depth: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { parent, depth } = next;
      if (depth > MAX_DEPTH) {
        throw new OcrlError(
          `${source.path}:${line} is nested over the limit of ${MAX_DEPTH} levels.`,
          "Leave the file out with --exclude or `ignore_patterns`.",
        );
      }
      const children = childrenOf.get(parent.id()) ?? parent.children().map(withSpan);
      childrenOf.set(parent.id(), children);
      const parentKind = String(parent.kind());
      for (const { node, start, end } of children) {
        if (end <= from || start >= to) continue;
        const kind = String(node.kind());
        if (opaque.has(kind)) continue;
        pending.push({ parent: node, depth: depth + 1 });
        if (start < from || end > to) continue;
        const site: Site = {
          node,
          parent,
          kind,
          parentKind,
          start,
          end,
          fileText,
          language,
          syntax,
          variables: nearby,
          offsetsOf,
        };
        neighbours.push(...FINDERS.flatMap((find) => find(site)));
      }
    }
    return neighbours
      .filter(({ start, end, text }) => end <= to && text !== fileText.slice(start, end))
      .sort((a, b) => a.start - b.start);
  };
}

function withSpan(node: SgNode): { node: SgNode; start: number; end: number } {
  const { start, end } = node.range();
  return { node, start: start.index, end: end.index };
}
