import {
  ancestorsInFunction,
  ancestorsOf,
  callsTo,
  callThrough,
  escapes,
  factsOf,
  holderAs,
  holderOf,
  isAwaited,
  isDereferenced,
  isDiscarded,
  isInCondition,
  isLock,
  isLocked,
  isNullChecked,
  isReference,
  isReleased,
  isRouted,
  isSelf,
  isTested,
  isValidated,
  leaves,
  libraryList,
  type Node,
  receiverOf,
  statementsOf,
  usesAfter,
  usesOf,
  variableOf,
  wordsOf,
  writeAt,
} from "@ocrl/code";
import type { Hit } from "../hit.ts";
import { declarationOf } from "./relations.ts";

/** So many changed lines that what was removed may live on in a form that no rule knows. */
const REWRITE_LINES = 12;
const MAX_PURPOSES = 20;

/** What `it` may say of a node. docs/rule-reference.md lists them. */
export const PREDICATES: Readonly<Record<string, (node: Node, hit: Hit) => boolean>> = {
  discarded: isDiscarded,
  tested: isTested,
  "in-condition": isInCondition,
  awaited: isAwaited,
  dereferenced: (node, { resolver }) => isDereferenced(node, resolver),
  checked: (node, { resolver }) => isNullChecked(node, resolver),
  validated: (node, { resolver }) => isValidated(node, resolver),
  leaves: (node, { resolver }) => leaves(node, resolver),
  escapes: (node, { resolver }) => escapes(node, resolver),
  released: (node, { resolver }) => isReleased(node, resolver),
  locked: (node, { resolver }) => isLocked(node, resolver),
  lock: (node, { resolver }) => isLock(node, resolver),
  async: isAsync,
  assigned: (node) => writeAt(node) !== undefined,
  mutated: isMutated,
  declaring: (node) => node.declares,
  local: (node) => variableOf(node)?.isLocal === true,
  parameter: (node) => variableOf(node)?.role === "parameter",
  field: (node) => variableOf(node)?.role === "field",
  global: (node) => variableOf(node)?.role === "variable" && !variableOf(node)?.isLocal,
  captured: (node) => variableOf(node)?.isLocal === true && variableOf(node)?.identifier.function !== node.function,
  constructing: (node) => node.role === "call" && node.text.startsWith("new "),
  direct: isDirect,
  variable: isVariable,
  typed: (node, hit) => declarationOf(node, hit)?.type !== undefined,
  pointer: (node) => /\*\s*$/.test(aroundName(node).before) && !aroundName(node).after.startsWith("["),
  array: (node) => aroundName(node).after.startsWith("["),
  character: ({ text }) => text.startsWith("'"),
  // A condition has one pair of brackets anyway.
  bracketed: (node) => node.outer !== node && (!holderAs(node, "condition") || node.outer !== node.parent),
  self: isSelf,
  shadowing: (node) =>
    factsOf(node)
      .named(node.name)
      .some(({ role }) => role === "variable") && variableOf(node)?.isLocal === true,
  error: isError,
  literal: isLiteral,
  scalar: isScalar,
  routed: (node, { resolver }) => isRouted(node, resolver),
  empty: (node) =>
    node.part("body") || node.role === "block"
      ? statementsOf(node).every(({ text }) => /^(?:pass|\.\.\.|;)$/.test(text))
      : node.children.length === 0,
  "adding-much": (_, { side }) => (side.name === "added" ? side : side.other).changed.size >= REWRITE_LINES,
  "removing-much": (_, { side }) => (side.name === "removed" ? side : side.other).changed.size >= REWRITE_LINES,
};

/** The names that say what a value is for: those that it is given, that of its function, and those of their users. */
export function purposesOf(node: Node, { resolver }: Hit): string[] {
  const holdersOf = (value: Node) =>
    ancestorsInFunction(value).filter(({ role }) => role === "binding" || role === "pair");
  const own = holdersOf(node);
  const later = own
    .flatMap((holder) => holder.parts("target"))
    .flatMap((target) =>
      usesAfter(
        target.part("object") && target.role === "subscript" ? (target.part("object") as Node) : target,
        target.end,
        MAX_PURPOSES,
      ),
    );
  const functions: Node[] = [];
  for (let owner = node.function; owner && functions.length < 3; owner = owner.function) functions.push(owner);
  const callers = functions.flatMap((owner) => callsTo(owner, resolver).slice(0, MAX_PURPOSES));
  const named = [
    ...own,
    ...[...later, ...functions, ...callers].flatMap(holdersOf),
    ...functions,
    ...callers.flatMap((call) => call.function ?? []),
    ...ancestorsOf(node).filter(({ role }) => role === "class"),
  ];
  const subscripted = own.flatMap((holder) => holder.part("target")?.part("object") ?? []);
  return [...named, ...subscripted].map(({ name }) => name).filter(Boolean);
}

/** A function that gives a promise, or a call of one. A generator gives none. */
function isAsync(node: Node, { resolver }: Hit): boolean {
  const owners = node.role === "call" ? resolver.callee(node).definitions.flatMap((one) => one.function ?? []) : [node];
  const promises = (owner: Node) =>
    owner.has("async") || /^:?\s*(?:Promise|Task)\b/.test(owner.part("type")?.text ?? "");
  return (
    owners.length > 0 &&
    owners.every((owner) => promises(owner) && (node.role !== "call" || !/\byield\b/.test(owner.text)))
  );
}

/** What it holds is changed: by `+=`, `++`, an assignment to an item, or a method that adds or removes. */
function isMutated(node: Node, { resolver }: Hit): boolean {
  const write = writeAt(node);
  if (write)
    return (
      write.adds ||
      write.values.some((value) => resolver.calls(value, "growing") && value.part("arguments")?.text === node.text)
    );
  const holder = holderOf(node);
  if (holder?.role === "subscript") return holderOf(holder)?.role === "delete" && holder.part("object") === node;
  const call = holder?.role === "call" ? holder : holder && holderAs(holder, "callee");
  return (
    call !== undefined &&
    (receiverOf(call) ?? call.part("arguments")) === node &&
    resolver.calls(call, "mutating") !== undefined
  );
}

/** A variable that is declared or wrapped as an error, or takes the last of a call's several results, or is named so. */
function isError(node: Node): boolean {
  if (node.role !== "identifier" || node.name === "_") return false;
  const { node: declaration, type, identifier } = variableOf(node) ?? {};
  const [value, second] = declaration?.parts("value") ?? [];
  const targets = declaration && value?.role === "call" && !second ? declaration.parts("target") : [];
  // A result that is tested by itself is a flag.
  const isLast = () => targets.length > 1 && targets.at(-1) === identifier && !usesOf(node).some(isTested);
  const isWrapped = (use: Node) => {
    const all = holderAs(use, "arguments")?.parts("arguments");
    return all?.at(-1) === use && all[0]?.role === "string" && all[0].name.endsWith("%w");
  };
  if (type?.text === "error" || wordsOf(node.name).includes("err")) return true;
  return isLast() || (node.function?.text.includes("%w") === true && usesOf(node).some(isWrapped));
}

export function isLiteral(node: Node): boolean {
  if (node.role === "string")
    return node.children.every((child) => child.role === "other" || (child.role === "string" && isLiteral(child)));
  return node.role === "number" || node.role === "boolean" || node.role === "null";
}

/** It is declared as a number, a date or the like, which can hold no syntax. Or it is a call that is told to make one. */
function isScalar(node: Node, hit: Hit): boolean {
  const { language } = node.tree;
  if (node.role === "call") {
    const converters = node.parts("arguments").map((one) => (one.name === "type" && one.part("value")) || one);
    return converters.some(
      (one) => one.end - one.start < 30 && libraryList("to-number", language).hasText(one.text.replace(/['"]/g, "")),
    );
  }
  const type = node.part("type") ?? declarationOf(node, hit)?.type;
  const names = (type?.text.slice(0, 200).match(/\w+/g) ?? []).filter(
    (name) => !libraryList("type-words", language).hasText(name),
  );
  return names.length > 0 && names.every((name) => libraryList("scalar", language).hasText(name));
}

/** A name or a field of `this` that holds a value: not a function, a type, a module or a constant. */
function isVariable(node: Node): boolean {
  const isOwn = node.role === "member" ? isSelf(node.part("object") ?? node) : isReference(node) && !isSelf(node);
  const role = variableOf(node)?.role ?? "variable";
  return (
    isOwn && !callThrough(node) && /^\$?[a-z_]/.test(node.name) && ["variable", "parameter", "field"].includes(role)
  );
}

/** What stands on either side of a variable's name where it is declared. */
function aroundName(node: Node): { before: string; after: string } {
  const { start = 0, end = 0 } = variableOf(node)?.identifier ?? {};
  return {
    before: node.tree.text.slice(Math.max(start - 20, 0), start),
    after: end > 0 ? node.tree.text.slice(end, end + 1) : "",
  };
}

/** A call of a function by its name, on `this` or on a module, and not on an object whose type is only likely. */
function isDirect(call: Node): boolean {
  const receiver = call.role === "call" ? receiverOf(call) : call;
  return !receiver || isSelf(receiver) || variableOf(receiver)?.role === "import";
}
