import { isArgument, type Neighbour, operatorOf, replacing, type Site, textOf } from "./site.ts";

const OPPOSITE_TRUTH = new Map([
  ["true", "false"],
  ["false", "true"],
  ["True", "False"],
  ["False", "True"],
]);

export function otherLiterals(site: Site): Neighbour[] {
  const { node, parent, kind, parentKind, language, syntax } = site;
  if (!node.isLeaf()) return [];
  const written = textOf(site);
  // Nothing near it says what an option or a table's entry ought to be.
  const isSetting =
    /pair|keyword_argument|literal_element|initializer_(list|pair)|field_(initializer|de)|default_parameter|const_/.test(
      parentKind,
    );
  const opposite = OPPOSITE_TRUTH.get(written);
  if (opposite) return replacing(site, isSetting || isArgument(site) ? "setting" : "boolean", [opposite]);

  const [, digits, fraction = ""] =
    (language.kinds.number.includes(kind) && /^(0|[1-9]\d{0,8})(\.0?)?$/.exec(written)) || [];
  if (digits === undefined) return [];
  const value = Number(digits);
  const isOperand = /^([-+*/%]|\/\/|<<|>>|[<>=!]=+|[<>])$/.test(operatorOf(parent, syntax) ?? "");
  const near =
    value <= 3 ? [0, 1, 2, 3, value + 1] : isOperand ? [value - 1, value + 1, value * 10, value / 10, value * 2] : [];
  const others = near.filter((other) => other !== value && Number.isInteger(other));
  return replacing(
    site,
    isSetting ? "setting" : "number",
    others.map((other) => other + fraction),
  );
}

/** A `+ 1` or `- 1` too many, or too few at the end of an index, a bound or an argument. */
export function offsets(site: Site): Neighbour[] {
  const { node, parent, kind, parentKind, end, syntax, language } = site;
  const operator = operatorOf(node, syntax);
  const [left, , right] = operator ? node.children() : [];
  if (left && (operator === "+" || operator === "-") && right?.text() === "1") {
    return [{ kind: "offset", start: left.range().end.index, end, text: "" }];
  }
  const isQuantity =
    kind === "identifier" ||
    language.kinds.member.includes(kind) ||
    language.kinds.call.includes(kind) ||
    /^[-+/]$/.test(operator ?? "");
  const isPosition =
    isArgument(site) ||
    ((syntax.index.includes(parentKind) || /^[<>]=?$/.test(operatorOf(parent, syntax) ?? "")) && node.prev() !== null);
  if (!isQuantity || !isPosition) return [];
  return [" + 1", " - 1", "+1", "-1"].map((text) => ({ kind: "offset", start: end, end, text }));
}

/** Two arguments, or the operands of a difference or quotient, the other way round. */
export function swaps(site: Site): Neighbour[] {
  const { node, parent, start, syntax, fileText } = site;
  if (!node.isNamed() || !(isArgument(site) || /^([-/%]|\/\/)$/.test(operatorOf(parent, syntax) ?? ""))) return [];
  const next = node.next()?.next();
  if (!next?.isNamed() || next.kind() !== site.kind || /keyword|comment|string/.test(site.kind)) return [];
  const { start: from, end: to } = next.range();
  return [
    { kind: "order", start, end: to.index, text: next.text() + fileText.slice(site.end, from.index) + textOf(site) },
  ];
}
