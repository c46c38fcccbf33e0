import { ancestorsOf, covers, type Facts, type Match, type Node, type Query, search } from "@ocrl/code";
import { type Area, overlaps } from "./side.ts";

/** Starting a search of a tree costs about as much as searching this many characters. */
const LENGTH_PER_SEARCH = 3000;

const wordsOfQueries = new WeakMap<Query, string[][] | undefined>();
const inUnits = new WeakMap<Node, Map<Query, Map<Node, Match>>>();

/** The query for a pattern, or for any of several. */
export function queryOfPatterns(patterns: readonly string[]): Query {
  const query = {
    rule: patterns.length === 1 ? { pattern: patterns[0] } : { any: patterns.map((pattern) => ({ pattern })) },
  };
  wordsOfQueries.set(
    query,
    patterns.map((pattern) => pattern.replace(/\$+[A-Z_][A-Z_\d]*|\$\$\$/g, " ").match(/\w+|[-+*/<>=!&|^%]+/g) ?? []),
  );
  return query;
}

/** The matches that overlap an area, in order. A small edit of a long file need not search the rest. */
export function matchesIn({ root, tree }: Facts, { regions, text }: Area, query: Query): Match[] {
  const isFew = regions.length * LENGTH_PER_SEARCH < tree.text.length;
  const holders = isFew ? regions.map((region) => tree.nodeAt(region)) : [root];
  if (!mayMatch(query, text)) return [];
  const outermost = [...new Set(holders)].filter(
    (holder) => !holders.some((other) => other !== holder && covers(other, holder)),
  );
  return outermost.flatMap((holder) => search(holder, query)).filter(({ node }) => overlaps(regions, node));
}

/** The query's match at this very node. One search serves all the nodes of a function. */
export function matchAt(node: Node, query: Query): Match | undefined {
  if (!mayMatch(query, node.text)) return undefined;
  const unit =
    ancestorsOf(node).findLast(({ role }) => role === "function") ?? (node.role === "function" ? node : node.tree.root);
  const byQuery = inUnits.get(unit) ?? new Map<Query, Map<Node, Match>>();
  const matches = byQuery.get(query) ?? new Map(search(unit, query).map((match) => [match.node, match]));
  inUnits.set(unit, byQuery.set(query, matches));
  return matches.get(node);
}

/** Code that lacks one of a pattern's words or operators cannot match it. */
function mayMatch(query: Query, code: string): boolean {
  return wordsOfQueries.get(query)?.some((words) => words.every((word) => code.includes(word))) ?? true;
}
