import { all, type GrammarNode, type NodeTable } from "../tree/grammar-node.ts";

const annotations = "attributes/*/:attribute";
const items = "arguments/*";

/** `echo a, b, c` nests to the right. */
function echoed(node: GrammarNode): GrammarNode[] {
  const values = [...node.children];
  while (values.at(-1)?.is("sequence_expression")) values.push(...(values.pop()?.children ?? []));
  return values;
}

/** `<?= value ?>` is an `echo`. */
const isShortEcho = ({ tree, start }: GrammarNode) =>
  tree.text
    .slice(Math.max(start - 20, 0), start)
    .trimEnd()
    .endsWith("<?=");

export const NODES: NodeTable = {
  comment: "comment",
  namespace_use_declaration: "import",
  attribute: { role: "annotation", name: "0", arguments: "parameters/*" },
  "class_declaration interface_declaration trait_declaration enum_declaration": {
    role: "class",
    name: "name",
    bases: all(":base_clause,class_interface_clause/*", "body/:use_declaration/:name,qualified_name"),
    body: "body",
    annotations,
  },
  "function_definition method_declaration anonymous_function arrow_function": {
    role: "function",
    name: "name",
    parameters: "parameters/*",
    type: "return_type",
    body: "body",
    annotations,
  },
  "simple_parameter property_promotion_parameter variadic_parameter": {
    role: "parameter",
    target: "name",
    type: "type",
    value: "default_value",
    annotations,
    passing: (node) => (node.is("variadic_parameter") ? "rest" : undefined),
  },
  "property_element const_element enum_case": {
    role: "binding",
    declares: true,
    target: "name|0",
    type: "../type",
    value: "1",
    head: "..",
  },
  "assignment_expression augmented_assignment_expression reference_assignment_expression": {
    role: "binding",
    target: "left",
    value: "right",
  },
  global_declaration: { role: "outer", target: "*" },
  "primitive_type cast_type": "type",
  "compound_statement colon_block": "block",
  expression_statement: {
    role: (node) => (isShortEcho(node) ? "call" : "statement"),
    label: "echo",
    value: "0",
    arguments: "0",
  },
  "if_statement else_if_clause": {
    role: "if",
    condition: "condition",
    body: "body",
    alternative: all(":else_if_clause", ":else_clause/body"),
  },
  for_statement: { role: "loop", initializer: "initialize", condition: "condition", step: "update", body: "body" },
  foreach_statement: { role: "loop", target: "1", value: "0", body: "body" },
  "while_statement do_statement": { role: "loop", condition: "condition", body: "body" },
  switch_statement: { role: "switch", value: "condition" },
  match_expression: { role: "switch", value: "condition", branches: "body/*/return_expression" },
  "case_statement default_statement": {
    role: "case",
    condition: "value",
    body: (node) => node.children.slice(node.get("value") ? 1 : 0),
  },
  try_statement: { role: "try", body: "body", handlers: ":catch_clause", finalizer: ":finally_clause/body" },
  catch_clause: { role: "catch", target: "name", type: "type", body: "body" },
  return_statement: { role: "return", value: "0" },
  throw_expression: { role: "throw", value: "0" },
  break_statement: "break",
  continue_statement: "continue",
  goto_statement: "goto",
  yield_expression: "yield",
  function_call_expression: { role: "call", callee: "function", arguments: items },
  "member_call_expression nullsafe_member_call_expression scoped_call_expression": {
    role: "call",
    object: "object|scope",
    name: "name",
    arguments: items,
  },
  object_creation_expression: { role: "call", callee: ":name,qualified_name,variable_name", arguments: ":arguments/*" },
  "echo_statement print_intrinsic": { role: "call", label: "echo", arguments: echoed },
  exit_statement: { role: "call", label: "exit", arguments: "*" },
  "include_expression include_once_expression require_expression require_once_expression": {
    role: "call",
    label: "include",
    arguments: "0",
  },
  shell_command_expression: { role: "call", label: "backticks", template: "." },
  "member_access_expression nullsafe_member_access_expression scoped_property_access_expression class_constant_access_expression":
    { role: "member", object: "0", name: "-1" },
  qualified_name: {
    role: (node) => (node.get(":namespace_name") ? "member" : "group"),
    object: ":namespace_name",
    name: "-1",
  },
  subscript_expression: { role: "subscript", object: "0", index: "1" },
  "name namespace_name": "identifier",
  variable_name: { role: (node) => (node.text === "$this" ? "self" : "identifier"), isLeaf: true },
  relative_scope: { role: (node) => (node.text === "parent" ? "other" : "self") },
  binary_expression: { role: "binary", left: "left", right: "right" },
  unary_op_expression: { role: "unary", value: "argument" },
  update_expression: { role: "update", target: "0" },
  conditional_expression: { role: "choice", condition: "condition", branches: all("body|condition", "alternative") },
  cast_expression: { role: "cast", value: "value", type: "type" },
  "parenthesized_expression error_suppression_expression by_ref": "group",
  argument: { role: (node) => (node.get("name") ? "pair" : "group"), key: "name", value: "-1" },
  array_element_initializer: { role: (node) => (node.children.length > 1 ? "pair" : "group"), key: "0", value: "-1" },
  variadic_unpacking: { role: "spread", value: "0" },
  "array_creation_expression list_literal pair": "list",
  "string encapsed_string heredoc nowdoc": "string",
  heredoc_body: "interpolation",
  "integer float": "number",
  boolean: "boolean",
  null: "null",
};
