import { covers, type Node } from "@ocrl/languages";
import { usesBefore, writeAt } from "../facts/variables.ts";
import { ancestorsInFunction, holderAs, holderOf, receiverOf } from "../nodes.ts";
import { libraryList } from "../resolve/names.ts";
import type { Resolver } from "../resolve/resolver.ts";
import { isInCondition, isTested } from "./control.ts";

const MAX_EARLIER = 30;

/** Whether it is used as an object that must be there: for a member, an item or what it points to. */
export function isDereferenced(node: Node, resolver: Resolver): boolean {
  const holder = holderOf(node);
  if (!holder) return false;
  if (holder.part("object") === node.inner) {
    return (
      !/^\s*(?:\?|&\.)/.test(node.tree.text.slice(node.outer.end, node.outer.end + 100)) &&
      !ancestorsInFunction(node).some(({ name }) => name === "sizeof")
    );
  }
  if (holder.role === "unary") return holder.operator === "*" && holderOf(holder)?.name !== "sizeof";
  if (holder.role === "binding") return holder.part("value") === node.inner && holder.part("target")?.role === "object";
  return holder.parts("arguments").includes(node.inner) && resolver.calls(holder, "dereferencing") !== undefined;
}

/** Whether the code before a use holds its value to a list, a pattern or a function that validates. */
export function isValidated(node: Node, resolver: Resolver): boolean {
  if (node.role !== "identifier" && node.role !== "member" && node.role !== "subscript") return false;
  for (const use of usesBefore(node, node.start, MAX_EARLIER)) {
    if (node.function && !covers(node.function, use) && use.function === undefined) break;
    if (validates(use, resolver)) return true;
    // A check of an earlier value says nothing of this one.
    if (
      writeAt(use)?.adds === false &&
      !isInCondition(use) &&
      !ancestorsInFunction(use).some(({ role }) => role === "if")
    )
      break;
  }
  return false;
}

/** Whether the code before a use, or the expression around it, tests that the value is there. */
export function isNullChecked(node: Node, resolver: Resolver): boolean {
  return (
    usesBefore(node, node.start, MAX_EARLIER).some((use) => testsPresence(use, resolver)) || isInTestedBranch(node)
  );
}

function testsPresence(use: Node, resolver: Resolver): boolean {
  const holder = holderOf(use);
  if (isTested(use)) return true;
  if (holder?.role === "binary") return true;
  return holder?.role === "call" && !isDereferenced(use, resolver) && (isInCondition(use) || isNamedValidator(holder));
}

/** In `a.b if a else c` the test comes after the use. */
function isInTestedBranch(node: Node): boolean {
  return ancestorsInFunction(node).some((holder) => {
    const condition = holder.part("condition");
    return condition !== undefined && condition.start > node.start && condition.text.includes(node.text);
  });
}

function validates(use: Node, resolver: Resolver, depth = 0): boolean {
  const holder = holderOf(use);
  if (!holder || depth > 3) return false;
  const other = holder.part("left") === use ? holder.part("right") : holder.part("left");
  switch (holder.role) {
    case "switch":
      return holder.part("value") === use;
    case "binary":
      if (/^(?:not )?in$/.test(holder.operation)) return holder.part("left") === use;
      if (/^[=!]~$/.test(holder.operation)) return true;
      return (
        /^[=!]=$/.test(holder.operation) && other?.role === "string" && other.name !== "" && holder.operation === "!="
      );
    case "subscript":
      return (
        holder.part("index") === use &&
        (isInCondition(holder) || (holderAs(holder, "value")?.parts("target").length ?? 0) > 1)
      );
    case "unary":
      return validates(holder, resolver, depth + 1) && holder.operator === "&";
    case "member":
    case "call": {
      const call = holder.role === "call" ? holder : holderAs(holder, "callee");
      if (!call) return false;
      if (receiverOf(call) !== use) return resolver.calls(call, "validating") !== undefined || isNamedValidator(call);
      // `value.lower() in ALLOWED` checks the value too.
      return (
        resolver.calls(call, "self-validating") !== undefined ||
        (call.parts("arguments").length === 0 && validates(call, resolver, depth + 1))
      );
    }
    default:
      return false;
  }
}

function isNamedValidator(call: Node): boolean {
  return libraryList("validator-words", call.tree.language).hasWords(call.name);
}
