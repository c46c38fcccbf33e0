import type { SgNode } from "@ocrl/code";
import type { Definition } from "./symbols/definition.ts";
import { itemsOf, type Parameter, type Signature } from "./symbols/parameters.ts";

/** How a call that suited a function's old parameters fails to suit its new ones. */
export type Misfit = "arguments" | "order" | "await";

interface Call {
  positional: SgNode[];
  keywords: string[];
}

/** Places where a call's result is put to use at once, or dropped. */
const UNAWAITED =
  /^(expression_statement|variable_declarator|let_declaration|assignment(_expression)?|if_statement|(unary|binary)_\w+|not_operator)$/;

/** `before` and `after` list overloads. A call that the change itself edited is taken to be in the new order. */
export function misfitOf(
  list: SgNode,
  before: Definition[],
  after: Definition[],
  isEdited: boolean,
): Misfit | undefined {
  const call = callOf(list);
  const old = call && before.find((definition) => accepts(definition, call));
  if (!call || !old || after.some(({ decorators }) => decorators !== old.decorators)) return undefined;
  const from = old.signature as Signature;
  const misfits = after.map((definition): Misfit | undefined => {
    const to = definition.signature as Signature;
    if (!accepts(definition, call)) return "arguments";
    if (isEdited) return undefined;
    if (isReordered(call, from, to)) return "order";
    return to.isAsync && !from.isAsync && UNAWAITED.test(String(list.parent()?.parent()?.kind())) ? "await" : undefined;
  });
  // Overloads are told apart by type, which is not known here.
  const isAmbiguous = before.filter((definition) => accepts(definition, call)).length > 1;
  return misfits.includes(undefined) || (isAmbiguous && misfits.includes("order")) ? undefined : misfits[0];
}

/** Gives nothing when the arguments cannot be counted. */
function callOf(list: SgNode): Call | undefined {
  const items = itemsOf(list);
  if (items.some((item) => /splat|spread|variadic|ERROR/.test(String(item.kind())))) return undefined;
  const keywords: SgNode[] = items.filter((item) => item.is("keyword_argument"));
  return {
    positional: items.filter((item) => !keywords.includes(item)),
    keywords: keywords.map((item) => item.field("name")?.text() ?? ""),
  };
}

function accepts(definition: Definition, { positional, keywords }: Call): boolean {
  const { parameters, hasRest, hasKeywordRest } = definition.signature as Signature;
  const { isLenient } = definition.outline.dialect;
  const places = parameters.filter(({ isKeywordOnly }) => !isKeywordOnly);
  const filled = places.slice(0, positional.length);
  const open = parameters.filter((parameter) => !filled.includes(parameter));
  const isNeeded = ({ name, isOptional }: Parameter): boolean =>
    !isOptional && !keywords.includes(name) && !(isLenient && isGuarded(name, definition.body));
  return (
    (positional.length <= places.length || hasRest || (Boolean(isLenient) && /\barguments\b/.test(definition.body))) &&
    keywords.every((keyword) => hasKeywordRest || open.some(({ name }) => name === keyword)) &&
    !open.some(isNeeded)
  );
}

/** Whether the body tests the parameter or never reads it, and so copes with its being left out. */
function isGuarded(name: string, body: string): boolean {
  if (!/^\w+$/.test(name)) return false;
  const test = String.raw`(?:!|typeof |if ?\(|(?:&&|\|\|) |is[A-Z]\w*\(|\.\.\.)${name}\b(?!\.)|\b${name} ?(?:\?|&&|\|\||[!=]==? ?(?:null|undefined|true|false)|instanceof)`;
  return new RegExp(test).test(body) || !new RegExp(String.raw`\b${name}\b`).test(body);
}

/** Whether an argument now lands on another parameter, while the one that it was meant for has moved. */
function isReordered({ positional }: Call, from: Signature, to: Signature): boolean {
  return positional.some((argument, index) => {
    const [meant, actual] = [from.parameters[index], to.parameters[index]];
    if (!meant?.name || !actual || meant.name === actual.name || /^_/.test(meant.name)) return false;
    const words = argument.text().toLowerCase().split(/\W+/);
    if (actual.keys.includes(meant.name)) return !argument.is("object");
    return to.parameters.some(({ name }) => name === meant.name) && words.at(-1) !== actual.name.toLowerCase();
  });
}
