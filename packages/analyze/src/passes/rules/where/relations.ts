import {
  ancestorsInFunction,
  ancestorsOf,
  covers,
  descendantsOf,
  type Extent,
  factsOf,
  heldAt,
  holderAs,
  holderOf,
  type Node,
  PARTS,
  positionalOf,
  receiverOf,
  restAfter,
  rootOf,
  siblingsOf,
  statementOf,
  statementsOf,
  usesAfter,
  usesBefore,
  variableOf,
  writeAt,
} from "@ocrl/code";
import type { Hit } from "../hit.ts";
import { ownerOf, WINDOW } from "../text-scopes.ts";

export type Relation = (node: Node, hit: Hit) => Iterable<Node | undefined>;

const MAX_SIBLINGS = 200;
const MAX_CHANGED = 5000;

/** Each leads from a node to the others that a condition may be about. docs/rule-reference.md lists them. */
export const RELATIONS: Readonly<Record<string, Relation>> = {
  ...Object.fromEntries(
    PARTS.filter((part) => part !== "name").map((part): [string, Relation] => [part, (node) => node.parts(part)]),
  ),
  ...Object.fromEntries(
    [1, 2, 3].map((place): [string, Relation] => [`argument${place}`, (node) => [positionalOf(node)[place - 1]]]),
  ),
  receiver: (node) => [node.role === "call" ? receiverOf(node) : node.part("receiver")],
  operand: (node) => [node.part("left"), node.part("right")],
  item: (node) => node.children.map(({ inner }) => inner),
  root: (node) => [rootOf(node)],
  type: (node, hit) => [node.part("type") ?? declarationOf(node, hit)?.type],

  parent: (node) => [holderOf(node)],
  inside: ancestorsOf,
  within: ancestorsInFunction,
  branch: (node) => [ancestorsInFunction(node).find((holder) => isBranchOf(holder, node))],
  loop: (node) => [ancestorsInFunction(node).find((holder) => holder.role === "loop" && isBranchOf(holder, node))],
  function: (node) => [node.role === "annotation" ? ownerOf(node) : node.function],
  class: (node) => [ancestorsOf(node).find(({ role }) => role === "class")],
  has: (node, hit) => descendantsOf(node, windowIn(node, hit)),
  statement: (node) => [expressionOf(statementOf(node))],
  statements: (node) => statementsOf(node).map(expressionOf),
  first: (node) => [expressionOf(statementsOf(node)[0])],
  last: (node) => [expressionOf(statementsOf(node).at(-1))],
  next: (node) => [expressionOf(siblingsOf(node).after[0])],
  preceding: (node) => under(siblingsOf(node).before, { start: node.start - WINDOW, end: node.start }),
  following: (node) => under(siblingsOf(node).after, { start: node.end, end: node.end + WINDOW }),
  rest: (node, { resolver }) => under(restAfter(node, resolver), { start: node.end, end: node.end + WINDOW }),
  before: (node) =>
    around(node, { start: node.start - WINDOW, end: node.start }).filter(({ end }) => end <= node.start),
  after: (node) => around(node, { start: node.end, end: node.end + WINDOW }).filter(({ start }) => start >= node.end),
  nearby: (node) => around(node, { start: node.start - WINDOW, end: node.end + WINDOW }),

  declaration: (node, hit) => [declarationOf(node, hit)?.node],
  holds: (node) => usesOfNear(node).flatMap((use) => writeAt(use)?.values ?? []),
  uses: usesOfNear,
  later: (node) => usesAfter(node, endOfUse(node)),
  next_use: (node) => usesAfter(node, endOfUse(node), 1),
  definition: (node, { resolver }) =>
    (node.role === "call" ? resolver.callee(node) : resolver.resolve(node)).definitions.map((one) => one.function),
  siblings: (node) =>
    factsOf(node)
      .mentions(node.name)
      .slice(0, MAX_SIBLINGS)
      .map(callAround)
      .filter((call) => call !== node),
  held: (node, { resolver }) => heldAt(node, resolver),

  counterpart: (node, { side }) => [side.counterpartOf(ownerOf(node) ?? node)].filter(() => ownerOf(node)),
  added: (_, { side }) => (side.name === "added" ? side : side.other).changedNodes.slice(0, MAX_CHANGED),
  removed: (_, { side }) => (side.name === "removed" ? side : side.other).changedNodes.slice(0, MAX_CHANGED),
  *elsewhere(_, { side }) {
    let left = MAX_CHANGED;
    for (const node of side.addedElsewhere()) {
      if (left-- === 0) return;
      yield node;
    }
  },
  rewritten: (node, { side }) => side.rewritesOf(node),
  replacement: (node, { side }) =>
    side.other.nodesOn(side.replacementOf(side.firstChangedIn(node) ?? 0).slice(0, WINDOW / 40)),
};

export function declarationOf(node: Node, { resolver }: Hit) {
  return variableOf(node)?.role === "import"
    ? resolver.resolve(node).definitions[0]
    : (variableOf(node) ?? (node.role === "member" ? resolver.resolve(node).definitions[0] : undefined));
}

function isBranchOf(holder: Node, node: Node): boolean {
  const isBranching = ["if", "loop", "catch", "case"].includes(holder.role);
  return isBranching && [...holder.parts("body"), ...holder.parts("alternative")].some((body) => covers(body, node));
}

/** A statement that only runs an expression is that expression. */
function expressionOf(statement: Node | undefined): Node | undefined {
  return statement?.role === "statement" ? (statement.part("value") ?? statement) : statement?.inner;
}

/** Of a long node, only the part around the hit, or else its start. */
function windowIn(node: Node, hit: Hit): Extent | undefined {
  if (node.end - node.start <= 4 * WINDOW) return undefined;
  const centre = node.tree === hit.node?.tree && covers(node, hit.node) ? hit.node.start : node.start;
  return { start: centre - 2 * WINDOW, end: centre + 2 * WINDOW };
}

function under(statements: readonly Node[], window: Extent): Node[] {
  return statements.flatMap((one) =>
    one.end > window.start && one.start < window.end ? descendantsOf(one, window) : [],
  );
}

/** Outside any function, other functions say nothing about a node. */
function around(node: Node, window: Extent): Node[] {
  return descendantsOf(
    node.function ?? node.tree.root,
    window,
    ({ role }) => node.function !== undefined || role !== "function",
  );
}

function usesOfNear(node: Node): Node[] {
  return [...usesBefore(node, node.start), ...usesAfter(node, node.start)];
}

/** A variable that is being assigned has its new value only after the assignment. */
function endOfUse(node: Node): number {
  const binding = holderAs(node, "target");
  return binding?.role === "binding" ? binding.end : node.end;
}

function callAround(name: Node): Node | undefined {
  return ancestorsOf(name)
    .slice(0, 3)
    .find((holder) => holder.role === "call" && holder.name === name.name);
}
