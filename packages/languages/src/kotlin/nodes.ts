import type { GrammarNode, NodeTable } from "../tree/grammar-node.ts";

const TYPE = ":user_type,nullable_type,function_type";
const annotations = ":modifiers/:annotation";
const NOT_A_VALUE = [
  "modifiers",
  "binding_pattern_kind",
  "user_type",
  "nullable_type",
  "function_type",
  "getter",
  "setter",
];

/** The grammar has no fields, so a default value or a modifier is known by where it stands. */
const beside = (node: GrammarNode, step: number): GrammarNode | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + step];
const modifiersOf = (node: GrammarNode) => [beside(node, -1)].filter((one) => one?.is("parameter_modifiers"));
const valueAfter = (node: GrammarNode, target: GrammarNode | undefined) =>
  node.children.filter((one) => target && one.start >= target.end && !one.is(...NOT_A_VALUE)).slice(0, 1);
/** In `f(a) { … }` the grammar calls the result of `f(a)` with the block. */
const inner = (call: GrammarNode): GrammarNode | undefined =>
  call.get("0")?.is("call_expression") && !call.get(":call_suffix/:value_arguments") ? call.get("0") : undefined;
const signOf = (node: GrammarNode) => (node.is("prefix_expression") ? node.text.slice(0, 2) : node.text.slice(-2));
const isStep = (node: GrammarNode) => signOf(node) === "++" || signOf(node) === "--";
/** The grammar makes no node of `null`, so that default is no value. */
const nullDefaultOf = ({ text, tree, end }: GrammarNode) =>
  /=\s*null$/.test(text) || /^\s*=\s*null\b/.test(tree.text.slice(end, end + 40)) ? "optional" : undefined;
const JUMPS: Record<string, "return" | "throw" | "break" | "continue"> = {
  r: "return",
  t: "throw",
  b: "break",
  c: "continue",
};

export const NODES: NodeTable = {
  "line_comment multiline_comment": "comment",
  import_header: "import",
  annotation: { role: "annotation", name: "-1/:user_type/-1|-1/-1", arguments: "-1/:value_arguments/*" },
  "class_declaration object_declaration": {
    role: "class",
    name: ":type_identifier",
    bases: (node) => node.select(":delegation_specifier/0").map((base) => base.get(":user_type") ?? base),
    parameters: ":primary_constructor/:class_parameter",
    body: ":class_body,enum_class_body",
    annotations,
  },
  "function_declaration anonymous_function secondary_constructor": {
    role: "function",
    name: ":simple_identifier",
    parameters: ":function_value_parameters/:parameter",
    type: (node) =>
      node.select(TYPE).filter(({ start }) => start > (node.get(":function_value_parameters")?.start ?? 0)),
    body: ":function_body/0|:function_body|:statements",
    annotations,
  },
  lambda_literal: { role: "function", parameters: ":lambda_parameters/*", body: ":statements" },
  parameter: {
    role: "parameter",
    target: "0",
    type: TYPE,
    value: (node) => [beside(node, 1)].filter((one) => !one?.is("parameter", "parameter_modifiers")),
    annotations: (node) => modifiersOf(node).flatMap((one) => one?.select(":annotation") ?? []),
    passing: (node) => (modifiersOf(node).some((one) => one?.text.includes("vararg")) ? "rest" : nullDefaultOf(node)),
  },
  class_parameter: {
    role: "parameter",
    target: ":simple_identifier",
    type: TYPE,
    value: (node) => valueAfter(node, node.get(":simple_identifier")),
    passing: nullDefaultOf,
    annotations,
  },
  variable_declaration: { role: "parameter", target: "0", type: TYPE },
  property_declaration: {
    role: "binding",
    declares: true,
    target: ":variable_declaration/0|:multi_variable_declaration",
    type: `:variable_declaration/${TYPE}`,
    value: (node) => valueAfter(node, node.get(":variable_declaration,multi_variable_declaration")),
    annotations,
  },
  enum_entry: { role: "binding", declares: true, target: ":simple_identifier" },
  assignment: { role: "binding", target: "0", value: "-1" },
  directly_assignable_expression: {
    role: (node) =>
      node.children.length === 1 ? "group" : node.get("-1")?.is("indexing_suffix") ? "subscript" : "member",
    object: "0",
    name: "-1/-1",
    index: "-1/0",
  },
  "package_header type_arguments type_parameters": "type",
  statements: "block",
  control_structure_body: { role: (node) => (node.children.length > 0 ? "group" : "block") },
  if_expression: {
    role: "if",
    condition: "0",
    body: "1",
    alternative: "2",
    branches: ":control_structure_body",
  },
  for_statement: {
    role: "loop",
    declares: true,
    target: ":variable_declaration/0|:multi_variable_declaration",
    value: "1",
    body: ":control_structure_body",
  },
  while_statement: { role: "loop", condition: "0", body: ":control_structure_body" },
  do_while_statement: { role: "loop", condition: "-1", body: ":control_structure_body" },
  when_expression: { role: "switch", value: ":when_subject/-1", branches: ":when_entry/:control_structure_body" },
  try_expression: {
    role: "try",
    body: ":statements",
    handlers: ":catch_block",
    finalizer: ":finally_block/0",
    branches: ":statements",
  },
  catch_block: { role: "catch", declares: true, target: ":simple_identifier", type: TYPE, body: ":statements" },
  jump_expression: {
    role: (node) => JUMPS[node.text.charAt(0)] ?? "other",
    value: (node) => node.children.filter((one) => !one.is("label")),
  },
  call_expression: {
    role: (node) =>
      node.parent && inner(node.parent) === node && node.parent.is("call_expression") ? "other" : "call",
    callee: (node) => [(inner(node) ?? node).get("0")],
    arguments: (node) => [
      ...(inner(node) ?? node).select(":call_suffix/:value_arguments/*"),
      ...node.select(":call_suffix/:annotated_lambda/-1"),
    ],
  },
  navigation_expression: { role: "member", object: "0", name: "-1/-1" },
  indexing_expression: { role: "subscript", object: "0", index: "-1/0" },
  "simple_identifier type_identifier interpolated_identifier": "identifier",
  this_expression: "self",
  "additive_expression multiplicative_expression comparison_expression equality_expression conjunction_expression disjunction_expression elvis_expression check_expression range_expression":
    { role: "binary", left: "0", right: "-1" },
  "prefix_expression postfix_expression": {
    role: (node) => (signOf(node) === "!!" ? "group" : isStep(node) ? "update" : "unary"),
    value: "-1",
    target: (node) => (isStep(node) ? node.select("-1") : []),
  },
  "parenthesized_expression as_expression": { role: "group", value: "0" },
  value_argument: {
    role: (node) => (node.children.length > 1 || /^\w+\s*=\s*null$/.test(node.text) ? "pair" : "group"),
    key: "0",
    value: (node) => (node.role === "pair" ? node.children.slice(1) : node.children).slice(-1),
  },
  spread_expression: { role: "spread", value: "0" },
  "multi_variable_declaration collection_literal": "list",
  "string_literal character_literal": "string",
  interpolated_expression: "interpolation",
  "integer_literal long_literal real_literal hex_literal": "number",
  boolean_literal: "boolean",
};
