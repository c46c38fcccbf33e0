import { covers, type Node } from "@ocrl/languages";
import {
  ancestorsInFunction,
  ancestorsOf,
  descendantsOf,
  holderAs,
  holderOf,
  isStatement,
  siblingsOf,
  statementOf,
  statementsOf,
} from "../nodes.ts";
import type { Resolver } from "../resolve/resolver.ts";

const JUMPS = new Set(["return", "throw", "break", "continue", "goto"]);
const MAX_NESTING = 30;

/** Whether running it never goes on to the statement after it. */
export function leaves(statement: Node, resolver: Resolver, depth = 0): boolean {
  const node = (statement.role === "statement" ? statement.part("value") : statement.inner) ?? statement;
  if (JUMPS.has(node.role)) return true;
  if (node.role === "call") return neverReturns(node, resolver, depth);
  if (depth > MAX_NESTING) return false;
  const anyLeaves = (holder: Node) =>
    statementsOf(holder)
      .slice(-3)
      .some((one) => leaves(one, resolver, depth + 1));
  const alternatives = node.parts("alternative");
  switch (node.role) {
    case "block":
    case "case":
    case "catch":
    case "with":
      return anyLeaves(node);
    case "try":
      return anyLeaves(node) && node.parts("handlers").every(anyLeaves);
    case "if":
      return (
        alternatives.length > 0 &&
        anyLeaves(node) &&
        alternatives.every((one, index) =>
          index < alternatives.length - 1 ? anyLeaves(one) : leaves(one, resolver, depth + 1),
        )
      );
    default:
      return false;
  }
}

/** The statements that can still run after a node's own, in its function: those of its block, then of each around it. */
export function restAfter(node: Node, resolver: Resolver): Node[] {
  const rest: Node[] = [];
  for (const statement of [statementOf(node), ...ancestorsInFunction(statementOf(node)).filter(isStatement)]) {
    // What follows a case is another case.
    if (statement.role === "case" || !statement.parent) continue;
    for (const next of siblingsOf(statement).after) {
      rest.push(next);
      if (leaves(next, resolver)) return rest;
    }
  }
  return rest;
}

/** Whether every path to `later` has run `earlier`, as far as the nesting of blocks shows. */
export function dominates(earlier: Node, later: Node): boolean {
  return earlier.start < later.start && branchOf(earlier, later) === undefined;
}

/** The outermost branch, loop body or function that holds a node and not the point, and so may not have run. */
export function branchOf(node: Node, point: Node): Node | undefined {
  let found: Node | undefined;
  let child = node;
  for (const holder of ancestorsOf(node)) {
    const isAlways = ["condition", "initializer", "value", "finalizer"].some((part) =>
      holder.parts(part as "value").some((one) => covers(one, node)),
    );
    const isBranching = ["if", "loop", "switch", "choice", "catch", "case", "function"].includes(holder.role);
    const isLoopTarget = holder.role === "loop" && child === node && node.role === "binding";
    if (isBranching && !isAlways && !isLoopTarget && !covers(child, point)) found = child;
    if (covers(holder, point)) break;
    child = holder;
  }
  return found;
}

/** The expressions whose value a function gives. */
export function resultsOf(owner: Node): Node[] {
  const returns = descendantsOf(owner, undefined, ({ role }) => role !== "function").filter(
    ({ role }) => role === "return",
  );
  const [body, last] = [owner.part("body"), statementsOf(owner).at(-1)];
  const isExpression = body !== undefined && body.role !== "block";
  const implicit =
    last && (isExpression || owner.tree.language.hasImplicitResults) && last.role !== "return" ? [last] : [];
  return [...returns.flatMap((one) => one.parts("value")), ...implicit];
}

/** Whether its truth decides a branch or a loop. */
export function isTested(node: Node): boolean {
  const holder = holderOf(node);
  if (holderAs(node, "condition")) return true;
  if (holder?.role === "unary") return holder.operation === "!";
  return holder?.role === "binary" && (holder.operation === "&&" || holder.operation === "||") && isInCondition(holder);
}

/** Whether it is, or is a part of, what a branch, a loop or an assertion tests. */
export function isInCondition(node: Node): boolean {
  return ancestorsInFunction(node).some((holder) => {
    const tested = holder.part(holder.role === "switch" ? "value" : "condition");
    return tested !== undefined && covers(tested, node);
  });
}

/** Whether nothing takes its value. */
export function isDiscarded(node: Node): boolean {
  const binding = holderAs(node, "value");
  if (binding?.role === "binding") return /^(?:let\s+)?_(?:\s*,\s*_)*\s*:?=/.test(binding.text.slice(0, 40));
  const { outer } = node;
  // Rust's `?` takes the error.
  if (outer.text.endsWith("?") && node.tree.language.hasImplicitResults) return false;
  if (outer.parent?.role === "statement" && !outer.tree.language.hasImplicitResults) return true;
  if (outer.parent?.role === "statement") return outer.parent.text.endsWith(";");
  return isStatement(outer) && siblingsOf(outer).after.length > 0;
}

export function isAwaited(node: Node): boolean {
  // Some grammars put the `await` of a generic call around its callee.
  const starts = [node, node.part("callee") ?? node];
  return starts.some((start) =>
    ancestorsOf(start)
      .slice(0, 6)
      .some((one) => one.role === "await" && one.inner === start),
  );
}

function neverReturns(call: Node, resolver: Resolver, depth: number): boolean {
  if (resolver.calls(call, "exit")) return true;
  const [callee] = resolver.functionsOf(call).map((one) => one.function);
  if (!callee || depth > MAX_NESTING) return false;
  if (/^:?\s*(?:never|NoReturn|Nothing|!)$/.test(callee.part("type")?.text ?? "")) return true;
  const last = statementsOf(callee).at(-1);
  return last !== undefined && !/\breturn\b/.test(callee.text) && leaves(last, resolver, depth + 10);
}
