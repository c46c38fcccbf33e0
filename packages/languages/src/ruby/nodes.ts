import { all, type GrammarNode, type NodeTable } from "../tree/grammar-node.ts";
import type { Role } from "../tree/node.ts";

const CALLS: Record<string, Role> = { raise: "throw", fail: "throw", require: "import", require_relative: "import" };
const isClause = (node: GrammarNode) => node.is("rescue", "ensure", "else");

/** The grammar puts a here document's text after the statement that opens it. */
function bodyOfHeredoc(opening: GrammarNode): GrammarNode[] {
  for (let node = opening.parent; node; node = node.parent) {
    const body = node.children.find((one) => one.is("heredoc_body") && one.start >= opening.end);
    if (body) return [body];
  }
  return [];
}

export const NODES: NodeTable = {
  comment: "comment",
  "class module": {
    role: "class",
    name: "name",
    bases: (node) => [
      ...node.select("superclass/0"),
      ...node
        .select("body/:call")
        .flatMap((call) => (/^(?:include|extend|prepend)$/.test(call.name) ? call.parts("arguments") : [])),
    ],
    body: "body",
  },
  "method singleton_method block do_block": {
    role: "function",
    name: "name",
    parameters: "parameters/*",
    body: "body",
  },
  lambda: { role: "function", parameters: "parameters/*", body: "body/body" },
  "optional_parameter keyword_parameter block_parameter": {
    role: "parameter",
    target: "name",
    value: "value",
    passing: (node) =>
      node.is("block_parameter") ? "optional keyword" : node.is("keyword_parameter") ? "keyword" : undefined,
  },
  "assignment operator_assignment": { role: "binding", target: "left", value: "right" },
  "then else do block_body ensure": "block",
  "begin body_statement": {
    role: (node) => (node.children.some(isClause) ? "try" : "block"),
    body: (node) => node.children.filter((one) => !isClause(one)),
    handlers: ":rescue",
    finalizer: ":ensure",
  },
  rescue: { role: "catch", target: "variable/0", type: "exceptions", body: "body" },
  "if unless elsif": {
    role: "if",
    condition: "condition",
    body: "consequence",
    alternative: "alternative",
    branches: all("consequence", "alternative"),
  },
  "if_modifier unless_modifier": { role: "if", condition: "condition", body: "body" },
  for: { role: "loop", target: "pattern", value: "value/0", body: "body" },
  "while until while_modifier until_modifier": { role: "loop", condition: "condition", body: "body" },
  case: { role: "switch", value: "value", branches: all(":when/body", ":else") },
  return: { role: "return", value: "0/*" },
  break: "break",
  next: "continue",
  yield: "yield",
  call: {
    role: (node) => (!node.get("receiver") && CALLS[node.get("method")?.text ?? ""]) || "call",
    object: "receiver",
    name: "method",
    arguments: all("arguments/*", "block"),
  },
  subshell: { role: "call", label: "backticks", template: "." },
  scope_resolution: { role: "member", object: "scope", name: "name" },
  "instance_variable class_variable": { role: "member", name: "." },
  element_reference: { role: "subscript", object: "object", index: "1" },
  "identifier constant global_variable": "identifier",
  self: "self",
  "binary range": { role: "binary", left: "0", right: "1" },
  unary: { role: "unary", value: "operand" },
  conditional: { role: "choice", condition: "condition", branches: all("consequence", "alternative") },
  parenthesized_statements: "group",
  "splat_argument hash_splat_argument forward_argument splat_parameter hash_splat_parameter forward_parameter": {
    role: "spread",
    value: "0",
  },
  pair: { role: "pair", key: "key", value: "value" },
  hash: "object",
  "array string_array symbol_array left_assignment_list right_assignment_list destructured_parameter": "list",
  "string chained_string simple_symbol heredoc_body regex": "string",
  heredoc_beginning: { role: "string", branches: bodyOfHeredoc },
  interpolation: "interpolation",
  "integer float": "number",
  "true false": "boolean",
  nil: "null",
};
