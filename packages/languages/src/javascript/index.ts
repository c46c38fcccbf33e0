import type { Language } from "../language.ts";
import type { Node } from "../tree/node.ts";
import { MODULES } from "./modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const javascript: Language = {
  id: "javascript",
  title: "JavaScript",
  family: "javascript",
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  syntax: checkSyntax,
  interpreters: ["node", "nodejs", "zx"],
  grammar: { name: "JavaScript", nodes: NODES },
  platforms: [["package.json", "Node.js"]],
  lineComment: "//",
  testMarker: /\b(?:describe|it|test|expect|bench)(?:\.\w+)?\(|\b(?:jest|vi)\.\w+\(/,
  scopes: { unit: "block", hoistingWord: "var", customaryName: nameInHandler },
  modules: MODULES,
  names: NAMES,
  calls: { constructorName: "constructor", isLenient: true, isUntyped: true },
  slips: { not: "!", operators: { "===": ["!=="], "!==": ["==="], "<": ["==="], ">": ["==="], "=": ["==="] } },
};

/** A function that is registered for a path takes a request and a response, and a response comes after a request. */
function nameInHandler(parameter: Node): string | undefined {
  const handler = parameter.function;
  const [first, second] = handler?.parts("parameters") ?? [];
  if (parameter === first && (second?.name === "res" || second?.name === "reply")) return "req";
  const call = handler?.parent?.parent;
  const [path] = call?.role === "call" ? call.parts("arguments") : [];
  if (!handler || !/^(?:get|post|put|patch|delete|all|use)$/.test(call?.name ?? "")) return undefined;
  const parameters = handler.parts("parameters");
  if (path?.role !== "string" || !path.name.startsWith("/") || parameters.length < 2 || parameters.length > 3)
    return undefined;
  return ["req", "res", "next"][parameters.indexOf(parameter)];
}
