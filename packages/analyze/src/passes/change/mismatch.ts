import {
  type ArgumentFault,
  argumentFaults,
  type Definition,
  holderOf,
  isAwaited,
  isCountable,
  isDiscarded,
  isTested,
  type Node,
  type Parameter,
  positionalOf,
  type Signature,
  siblingsOf,
  usesOf,
} from "@ocrl/code";

/** How a call that suited a function's old parameters fails to suit its new ones. */
export type Mismatch = "arguments" | "order" | "await";

/** `before` and `after` list overloads. A call that the change itself edited is taken to be in the new order. */
export function mismatchOf(
  call: Node,
  before: readonly Definition[],
  after: readonly Definition[],
  isEdited: boolean,
): Mismatch | undefined {
  const suited = isCountable(call) ? before.filter((definition) => accepts(definition, call)) : [];
  const [old] = suited;
  if (!old || after.some((definition) => decoratorsOf(definition) !== decoratorsOf(old))) return undefined;
  const from = old.signature as Signature;
  const mismatches = after.map((definition): Mismatch | undefined => {
    const to = definition.signature as Signature;
    if (!accepts(definition, call)) return "arguments";
    if (isEdited) return undefined;
    if (isReordered(call, from, to)) return "order";
    return to.isAsync && !from.isAsync && isUsedAtOnce(call, definition) ? "await" : undefined;
  });
  // Overloads are told apart by type, which is not known here.
  return mismatches.includes(undefined) || (suited.length > 1 && mismatches.includes("order"))
    ? undefined
    : mismatches[0];
}

/** What is wrong with a call, less what a function of a lenient language copes with. */
export function faultsOf(definition: Definition, call: Node): ArgumentFault[] {
  const { isLenient } = definition.facts.language.calls;
  return argumentFaults(call, definition.signature as Signature).filter(
    (fault) =>
      !isLenient || !("missing" in fault ? copesWithout(fault.missing) : /\barguments\b/.test(definition.node.text)),
  );
}

function accepts(definition: Definition, call: Node): boolean {
  return faultsOf(definition, call).length === 0;
}

/** Where a decorator wraps a function, it may supply or consume arguments. */
function decoratorsOf({ node, facts }: Definition): string {
  return facts.language.calls.takesSelf
    ? node
        .parts("annotations")
        .map(({ text }) => text)
        .join()
    : "";
}

/** Whether the function tests the parameter or never reads it. */
function copesWithout({ node, name }: Parameter): boolean {
  const reads = name ? usesOf(node).filter((use) => use !== node) : [node];
  const isTest = (use: Node): boolean => {
    const holder = holderOf(use);
    if (isTested(use) || holder?.role === "spread" || holder?.operator === "typeof" || holder?.operator === "?.")
      return true;
    if (holder?.role === "call") return /^is[A-Z]/.test(holder.name);
    const isCompared = holder?.children.some(({ role }) => role === "null" || role === "boolean");
    return holder?.role === "binary" && (isCompared || /^(?:&&|\|\||\?\?|instanceof)$/.test(holder.operation));
  };
  return reads.length === 0 || (name !== "" && reads.some(isTest));
}

/** Whether a call's result is kept or tested as if it were the value, or is dropped where that does harm. */
function isUsedAtOnce(call: Node, { facts }: Definition): boolean {
  if (isAwaited(call)) return false;
  // A promise runs whether or not it is awaited, so only the code that follows can suffer.
  if (isDiscarded(call)) return !facts.language.calls.isLenient || siblingsOf(call).after.length > 0;
  return isTested(call) || ["binding", "binary"].includes(holderOf(call)?.role ?? "");
}

/** Whether an argument now lands on another parameter, while the one that it was meant for has moved. */
function isReordered(call: Node, from: Signature, to: Signature): boolean {
  return positionalOf(call).some((argument, index) => {
    const [meant, actual] = [from.parameters[index], to.parameters[index]];
    if (!meant?.name || !actual || meant.name === actual.name || meant.name.startsWith("_")) return false;
    if (actual.keys.includes(meant.name)) return argument.role !== "object";
    const isNamedRight = argument.name.replace("$", "").toLowerCase() === actual.name.toLowerCase();
    return to.parameters.some(({ name }) => name === meant.name) && !isNamedRight;
  });
}
