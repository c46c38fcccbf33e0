import { all, type GrammarNode, type NodeTable } from "../tree/grammar-node.ts";

/** A declarator and those inside it, such as `*p[3]`, `p[3]` and `p`. */
export function declaratorsOf(node: GrammarNode): GrammarNode[] {
  const chain: GrammarNode[] = [];
  const inside = (outer: GrammarNode) =>
    outer.get(outer.is("reference_declarator", "parenthesized_declarator") ? "-1" : "declarator");
  for (let next = node.get("declarator"); next; next = inside(next)) chain.push(next);
  return chain;
}

export const declared = (node: GrammarNode) => declaratorsOf(node).slice(-1);
export const signatureOf = (node: GrammarNode) =>
  declaratorsOf(node).find((one) => one.grammarKind.endsWith("function_declarator"));
export const isPrototype = (node: GrammarNode) =>
  signatureOf(node)?.get("declarator")?.is("parenthesized_declarator") === false;
export const parametersOf = (node: GrammarNode) =>
  signatureOf(node)
    ?.select("parameters/*")
    .filter(({ text }) => text !== "void") ?? [];

export const NODES: NodeTable = {
  comment: "comment",
  preproc_include: "import",
  "struct_specifier union_specifier": {
    role: (node) => (node.get("body") ? "class" : "type"),
    name: "name",
    body: "body",
  },
  type_definition: { role: "type", declares: true, target: declared },
  function_definition: { role: "function", name: declared, parameters: parametersOf, type: "type", body: "body" },
  parameter_declaration: { role: "parameter", target: declared, type: "type" },
  variadic_parameter: "spread",
  "declaration field_declaration": {
    role: (node) => (isPrototype(node) ? "prototype" : "binding"),
    declares: true,
    name: (node) => (isPrototype(node) ? declared(node) : []),
    parameters: parametersOf,
    // One with a value is a binding of its own.
    target: (node) =>
      node
        .select("declarator")
        .flatMap((one) => (one.is("init_declarator") ? [] : (declaratorsOf(one).at(-1) ?? one.get("-1") ?? one))),
    type: "type",
    value: "default_value",
  },
  init_declarator: { role: "binding", declares: true, target: declared, type: "../type", value: "value", head: ".." },
  "preproc_def preproc_function_def enumerator": { role: "type", declares: true, target: "name" },
  "preproc_if preproc_ifdef preproc_else preproc_elif": {
    role: (node) => (/_H_*$|INCLUDED/.test(node.get("name")?.text ?? "") ? "other" : "conditional"),
  },
  assignment_expression: { role: "binding", target: "left", value: "right" },
  type_descriptor: "type",
  compound_statement: "block",
  expression_statement: { role: "statement", value: "0" },
  if_statement: { role: "if", condition: "condition", body: "consequence", alternative: "alternative/0" },
  for_statement: { role: "loop", initializer: "initializer", condition: "condition", step: "update", body: "body" },
  "while_statement do_statement": { role: "loop", condition: "condition", body: "body" },
  switch_statement: { role: "switch", value: "condition" },
  case_statement: { role: "case", condition: "value", body: (node) => node.children.slice(node.get("value") ? 1 : 0) },
  return_statement: { role: "return", value: "0" },
  break_statement: "break",
  continue_statement: "continue",
  goto_statement: "goto",
  call_expression: { role: "call", callee: "function", arguments: "arguments/*" },
  sizeof_expression: { role: "call", label: "sizeof", arguments: "value|type" },
  field_expression: { role: "member", object: "argument", name: "field" },
  subscript_expression: { role: "subscript", object: "argument", index: "index|indices/0" },
  "identifier type_identifier": "identifier",
  binary_expression: { role: "binary", left: "left", right: "right" },
  "unary_expression pointer_expression": { role: "unary", value: "argument" },
  update_expression: { role: "update", target: "argument" },
  conditional_expression: { role: "choice", condition: "condition", branches: all("consequence", "alternative") },
  cast_expression: {
    role: (node) => (node.get("type")?.text.endsWith("*") ? "group" : "cast"),
    value: "value",
    type: "type",
  },
  parenthesized_expression: "group",
  initializer_pair: { role: "pair", key: "designator/0", value: "value" },
  initializer_list: "list",
  "string_literal char_literal concatenated_string": "string",
  number_literal: "number",
  "true false": "boolean",
  null: "null",
};
