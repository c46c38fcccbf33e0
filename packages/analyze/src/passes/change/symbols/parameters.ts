import type { SgNode } from "@ocrl/code";

export interface Parameter {
  /** Empty for a pattern. */
  name: string;
  /** The names that an object pattern takes apart. */
  keys: string[];
  isOptional: boolean;
  isKeywordOnly: boolean;
}

export interface Signature {
  parameters: Parameter[];
  /** Takes any further positional arguments. */
  hasRest: boolean;
  /** Takes any further keyword arguments. */
  hasKeywordRest: boolean;
  isAsync: boolean;
}

const NOT_A_PARAMETER = /^(void|\/|this\b.*|&?('\w+ )?(mut )?self(:.*)?|#\[.*)$/s;

export function signatureOf(definition: SgNode, dropsFirst: boolean): Signature | undefined {
  const list = parameterList(definition);
  if (!list) return undefined;
  const isAsync = definition
    .children()
    .some((child) => /^async\b/.test(child.text().slice(0, 6)) && !child.is("identifier"));
  const signature: Signature = { parameters: [], hasRest: false, hasKeywordRest: false, isAsync };
  let isKeywordOnly = false;
  for (const node of (list.is("identifier") ? [list] : itemsOf(list)).slice(dropsFirst ? 1 : 0)) {
    const text = node.text();
    if (text.startsWith("**")) {
      signature.hasKeywordRest = true;
    } else if (/^(\*|\.\.\.)/.test(text) || /variadic|spread/.test(String(node.kind()))) {
      signature.hasRest ||= text !== "*" && !/^\*\w+(\.\w+)?$/.test(node.field("type")?.text() ?? "");
      isKeywordOnly = true;
    } else if (!NOT_A_PARAMETER.test(text) || node.field("name")) {
      const isOptional = /optional|default|assignment/.test(String(node.kind())) || node.field("value") !== null;
      signature.parameters.push(...targetsOf(node).map((target) => ({ ...target, isOptional, isKeywordOnly })));
    }
  }
  return signature;
}

/** The children of a list of parameters or arguments. */
export function itemsOf(list: SgNode): SgNode[] {
  return list.children().filter((child) => child.isNamed() && !String(child.kind()).includes("comment"));
}

function parameterList(definition: SgNode): SgNode | undefined {
  const declarator = definition.field("declarator");
  return (
    definition.field("parameters") ??
    definition.field("parameter") ??
    (declarator ? parameterList(declarator) : undefined)
  );
}

/** One declaration may name several parameters, as `a, b int` does. */
function targetsOf(node: SgNode): Pick<Parameter, "name" | "keys">[] {
  const names = node.fieldChildren("name").filter((child) => child.isNamed());
  if (names.length > 0) return names.map((name) => ({ name: name.text(), keys: [] }));
  if (node.is("object_pattern"))
    return [{ name: "", keys: itemsOf(node).map((key) => /^[\w$]*/.exec(key.text())?.[0] ?? "") }];
  const inner = node.field("pattern") ?? node.field("left") ?? node.field("declarator");
  return inner ? targetsOf(inner) : [{ name: /^[\w$]*/.exec(node.text())?.[0] ?? "", keys: [] }];
}
