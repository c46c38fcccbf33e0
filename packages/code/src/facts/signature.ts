import type { Node } from "@ocrl/languages";
import { positionalOf } from "../nodes.ts";

export interface Parameter {
  node: Node;
  /** Empty for a pattern. */
  name: string;
  /** The names that an object pattern takes apart. */
  keys: string[];
  isOptional: boolean;
  isKeywordOnly: boolean;
}

export interface Signature {
  /** Without the object that a method is called on. */
  parameters: Parameter[];
  /** Takes any further positional arguments. */
  hasRest: boolean;
  /** Takes any further keyword arguments. */
  hasKeywordRest: boolean;
  isAsync: boolean;
}

/** Why a call does not suit a signature. */
export type ArgumentFault = { surplus: Node } | { unknownKeyword: Node } | { missing: Parameter };

/** The parameter through which a method gets its object, where the language writes one. */
export function selfParameterOf(method: Node): Node | undefined {
  const takesSelf =
    method.tree.language.calls.takesSelf &&
    method.scope?.role === "class" &&
    !method.parts("annotations").some(({ name }) => name === "staticmethod");
  return method.part("receiver") ?? (takesSelf ? method.part("parameters") : undefined);
}

export function signatureOf(declaration: Node): Signature {
  const signature: Signature = {
    parameters: [],
    hasRest: false,
    hasKeywordRest: false,
    isAsync: declaration.has("async"),
  };
  const self = selfParameterOf(declaration);
  let isAfterRest = false;
  for (const node of declaration.parts("parameters")) {
    const targets = node.role === "parameter" ? node.parts("target") : [node];
    const spread = targets.find(({ role }) => role === "spread");
    if (node === self || targets[0]?.role === "self") continue;
    if (spread?.text.startsWith("**")) signature.hasKeywordRest = true;
    else if (spread || node.passing === "rest") {
      signature.hasRest ||= spread?.text !== "*";
      isAfterRest = true;
    } else {
      const isOptional = node.part("value") !== undefined || node.passing?.startsWith("optional") === true;
      const isKeywordOnly = isAfterRest || node.passing?.endsWith("keyword") === true;
      // One declaration may name several parameters, as `a, b int` does, or none.
      for (const target of targets.length > 0 ? targets : [undefined]) {
        const keys = target?.role === "object" ? target.children.map(({ name }) => name) : [];
        const name = target?.role === "identifier" ? target.name.replace(/^\$/, "") : "";
        signature.parameters.push({ node: target ?? node, name, keys, isOptional, isKeywordOnly });
      }
    }
  }
  return signature;
}

/** Whether a call's arguments can be counted: none is spread, and all are parsed. */
export function isCountable(call: Node): boolean {
  return (
    !call.part("template") &&
    !call.parts("arguments").some(({ role }) => role === "spread") &&
    !call.tree.errors.some(({ start }) => call.start <= start && start < call.end)
  );
}

/** The argument that a call gives for a parameter. */
export function argumentFor(call: Node, { parameters }: Signature, parameter: Parameter): Node | undefined {
  const named = call.parts("arguments").find(({ role, name }) => role === "pair" && name === parameter.name);
  return (
    named?.part("value") ?? (parameter.isKeywordOnly ? undefined : positionalOf(call)[parameters.indexOf(parameter)])
  );
}

/** All that is wrong with the arguments of a call that `isCountable`. */
export function argumentFaults(call: Node, signature: Signature): ArgumentFault[] {
  const { parameters, hasRest, hasKeywordRest } = signature;
  const places = parameters.filter(({ isKeywordOnly }) => !isKeywordOnly);
  const keywords = call.parts("arguments").filter(({ role }) => role === "pair");
  const { calls } = call.tree.language;
  // Where a block follows the list, it fills the last parameter or none.
  const block = calls.passesBlocks
    ? positionalOf(call).find((one) => one.role === "function" && one.end === call.end)
    : undefined;
  const positional = positionalOf(call).filter((one) => one !== block);
  // Where keywords that no parameter takes become one object, that is one more argument.
  const isBundled =
    calls.bundlesKeywords && keywords.length > 0 && places.length === parameters.length && !hasKeywordRest;
  const given = isBundled ? [...positional, keywords[0] as Node] : positional;
  const filled = places.slice(0, given.length);
  const open = parameters.filter((parameter) => !filled.includes(parameter));
  const isGiven = (parameter: Parameter) =>
    keywords.some(({ name }) => name === parameter.name) || (block !== undefined && parameter === parameters.at(-1));
  return [
    ...given.slice(hasRest || calls.dropsSurplus ? given.length : places.length).map((surplus) => ({ surplus })),
    ...keywords
      .filter((keyword) => !isBundled && !hasKeywordRest && !open.some(({ name }) => name === keyword.name))
      .map((unknownKeyword) => ({ unknownKeyword })),
    ...open.filter((parameter) => !parameter.isOptional && !isGiven(parameter)).map((missing) => ({ missing })),
  ];
}
