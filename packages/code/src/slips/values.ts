import type { Node } from "@ocrl/languages";
import { holderAs, holderOf } from "../nodes.ts";
import { isArgument, isAtom, type Neighbour, replacing } from "./site.ts";

const OPPOSITE_TRUTH = new Map([
  ["true", "false"],
  ["false", "true"],
  ["True", "False"],
  ["False", "True"],
]);

export function otherLiterals(node: Node): Neighbour[] {
  if (node.role !== "boolean" && node.role !== "number") return [];
  const holder = holderOf(node);
  // Nothing near it says what an option, a default, a constant or a table's entry ought to be.
  const isSetting =
    ["pair", "object", "parameter"].includes(holder?.role ?? "") ||
    (holder?.role === "list" && holder.text.startsWith("{")) ||
    (holder?.role === "binding" && !holder.function && holder.declares && holder.scope?.role !== "file") ||
    (holder?.role === "binding" && /^[A-Z]/.test(holder.name) && holder.declares);
  const opposite = OPPOSITE_TRUTH.get(node.text);
  if (opposite) return replacing(node, isSetting || isArgument(node) ? "setting" : "boolean", [opposite]);

  const [, digits, fraction = ""] = /^(0|[1-9]\d{0,8})(\.0?)?$/.exec(node.text) ?? [];
  if (digits === undefined) return [];
  const value = Number(digits);
  const isOperand = /^([-+*/%]|\/\/|<<|>>|[<>=!]=+|[<>])$/.test(operatorAround(node));
  const near =
    value <= 3 ? [0, 1, 2, 3, value + 1] : isOperand ? [value - 1, value + 1, value * 10, value / 10, value * 2] : [];
  const others = near.filter((other) => other !== value && Number.isInteger(other));
  return replacing(
    node,
    isSetting ? "setting" : "number",
    others.map((other) => other + fraction),
  );
}

/** A `+ 1` or `- 1` too many, or too few at the end of an index, a bound or an argument. */
export function offsets(node: Node): Neighbour[] {
  const { end } = node;
  const operator = node.role === "binary" ? node.operator : "";
  const left = node.part("left");
  if (left && (operator === "+" || operator === "-") && node.part("right")?.text === "1") {
    return [{ kind: "offset", start: left.outer.end, end, text: "" }];
  }
  const holder = holderOf(node);
  const isIndex = holder?.role === "subscript" && holder.part("object") !== node;
  const isBound = /^(?:[<>]=?|\.\..?)$/.test(operatorAround(node)) && holder?.part("right") === node;
  if (!(isAtom(node) || /^[-+/]$/.test(operator)) || !(isArgument(node) || isIndex || isBound)) return [];
  return [" + 1", " - 1", "+1", "-1"].map((text) => ({ kind: "offset", start: end, end, text }));
}

/** Two arguments, or the operands of a difference or quotient, the other way round. */
export function swaps(node: Node): Neighbour[] {
  const isLeft = /^([-/%]|\/\/)$/.test(operatorAround(node)) && holderAs(node, "left") !== undefined;
  const others = isArgument(node)
    ? holderOf(node)?.parts("arguments")
    : isLeft
      ? [node, holderOf(node)?.part("right")]
      : [];
  const next = others?.[others.indexOf(node) + 1];
  if (next?.role !== node.role || node.role === "pair" || node.role === "string") return [];
  const text = next.text + node.tree.text.slice(node.end, next.start) + node.text;
  return [{ kind: "order", start: node.start, end: next.end, text }];
}

function operatorAround({ parent }: Node): string {
  return parent?.role === "binary" ? parent.operator : "";
}
