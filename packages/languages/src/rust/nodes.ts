import { all, type GrammarNode, type NodeTable, preceding } from "../tree/grammar-node.ts";

const annotations = preceding("attribute_item");
const MAX_REPARSED = 4000;

/** The grammar leaves a macro's arguments as bare tokens. Most are expressions, and are read as those of a call. */
function reparse(tokens: GrammarNode): GrammarNode[] | undefined {
  const { text, parent, tree } = tokens;
  if (!parent?.is("macro_invocation") || text.length > MAX_REPARSED) return undefined;
  // Logging macros mark a value with `%` or `?`.
  const list = text.slice(1, -1).replace(/(?<=(?:^|[,=])\s{0,40})[%?](?=[a-z&])/g, " ");
  const root = tree.parseApart(`f(${list});`);
  const natives = root.child(0)?.child(0)?.field("arguments")?.namedChildren();
  return natives && !root.find({ rule: { kind: "ERROR" } }) ? tokens.adopt(natives, tokens.start - 1) : undefined;
}

export const NODES: NodeTable = {
  "line_comment block_comment": "comment",
  use_declaration: "import",
  mod_item: { role: (node) => (node.get("body") ? "namespace" : "import"), annotations },
  "attribute_item inner_attribute_item": { role: "annotation", name: "0/0", arguments: "0/arguments/*" },
  "struct_item enum_item trait_item type_item union_item": { role: "class", name: "name", body: "body", annotations },
  impl_item: { role: "class", declares: false, name: "type/type|type", bases: "trait", body: "body", annotations },
  "function_item closure_expression": {
    role: "function",
    name: "name",
    receiver: "parameters/:self_parameter",
    parameters: (node) =>
      node
        .select("parameters/*")
        .filter((one) => !one.is("self_parameter", "attribute_item") && !one.get("pattern")?.is("self")),
    type: "return_type",
    body: "body",
    annotations,
  },
  parameter: { role: "parameter", target: "pattern", type: "type" },
  "let_declaration let_condition": { role: "binding", declares: true, target: "pattern", type: "type", value: "value" },
  "const_item static_item field_declaration": {
    role: "binding",
    declares: true,
    target: "name",
    type: "type",
    value: "value",
  },
  "assignment_expression compound_assignment_expr": { role: "binding", target: "left", value: "right" },
  "macro_definition array_type type_arguments function_signature_item": "type",
  block: "block",
  expression_statement: { role: "statement", value: "0" },
  if_expression: {
    role: "if",
    condition: "condition",
    body: "consequence",
    alternative: "alternative/0",
    branches: all("consequence", "alternative/0"),
  },
  for_expression: { role: "loop", declares: true, target: "pattern", value: "value", body: "body" },
  "while_expression loop_expression": { role: "loop", condition: "condition", body: "body" },
  match_expression: { role: "switch", value: "value", branches: "body/*/value" },
  match_arm: {
    role: "case",
    declares: true,
    target: "pattern/0",
    condition: "pattern",
    value: "../../value",
    body: "value",
  },
  return_expression: { role: "return", value: "0" },
  break_expression: "break",
  continue_expression: "continue",
  unsafe_block: { role: "unsafe", branches: "0" },
  call_expression: { role: "call", callee: "function", arguments: "arguments/*" },
  macro_invocation: { role: "call", callee: "macro", arguments: ":token_tree/*" },
  token_tree: { role: "list", reparse },
  field_expression: { role: "member", object: "value", name: "field" },
  "scoped_identifier scoped_type_identifier": { role: "member", object: "path", name: "name" },
  index_expression: { role: "subscript", object: "0", index: "1" },
  "identifier type_identifier shorthand_field_identifier crate super": "identifier",
  self: "self",
  binary_expression: { role: "binary", left: "left", right: "right" },
  range_expression: { role: "binary", left: "0", right: "1" },
  unary_expression: { role: "unary", value: "0" },
  type_cast_expression: { role: "cast", value: "value", type: "type" },
  "parenthesized_expression reference_expression mut_pattern ref_pattern reference_pattern": "group",
  "try_expression generic_function shorthand_field_initializer": { role: "group", value: "0" },
  await_expression: "await",
  "field_initializer field_pattern": { role: "pair", key: "0", value: "-1" },
  struct_expression: { role: "object", type: "name", arguments: "body/*" },
  "tuple_struct_pattern struct_pattern": { role: "list", type: "type" },
  "array_expression tuple_expression tuple_pattern slice_pattern or_pattern": "list",
  "string_literal raw_string_literal char_literal": "string",
  "integer_literal float_literal": "number",
  boolean_literal: "boolean",
};
