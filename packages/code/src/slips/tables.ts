import type { LanguageId } from "../languages/language.ts";

export interface SlipSyntax {
  /** Types, annotations and the like, in which no slip is sought. */
  declarative: readonly string[];
  /** Nodes with an operator between two operands. */
  operation: readonly string[];
  /** Nodes that declare variables, each with the field that holds the names; `null` for all that is not a value. */
  binding: Readonly<Record<string, string | null>>;
  /** Nodes, other than functions, that end the life of the variables declared in them. */
  scope: readonly string[];
  /** The node for `receiver.name`. */
  member: string;
  index: readonly string[];
  not: string;
  /** Operators beyond those that all the languages share, each with those it is mistaken for. */
  operators: Readonly<Record<string, readonly string[]>>;
}

const javascript: SlipSyntax = {
  declarative: ["decorator", "export_clause", "jsx_closing_element"],
  operation: ["binary_expression", "assignment_expression", "augmented_assignment_expression", "update_expression"],
  binding: {
    variable_declarator: "name",
    formal_parameters: null,
    arrow_function: "parameter",
    for_in_statement: "left",
    catch_clause: "parameter",
  },
  scope: ["statement_block", "for_statement", "for_in_statement", "catch_clause"],
  member: "member_expression",
  index: ["subscript_expression"],
  not: "!",
  operators: { "===": ["!=="], "!==": ["==="], "<": ["==="], ">": ["==="], "=": ["==="] },
};

export const SLIP_SYNTAX: Record<LanguageId, SlipSyntax> = {
  javascript,
  typescript: {
    ...javascript,
    declarative: [
      ...javascript.declarative,
      "type_annotation",
      "type_arguments",
      "type_parameters",
      "type_alias_declaration",
      "interface_declaration",
      "enum_declaration",
    ],
  },
  python: {
    declarative: ["type", "decorator", "global_statement", "nonlocal_statement"],
    operation: ["binary_operator", "boolean_operator", "comparison_operator", "assignment", "augmented_assignment"],
    binding: {
      assignment: "left",
      parameters: null,
      lambda_parameters: null,
      for_statement: "left",
      for_in_clause: "left",
      as_pattern: "alias",
      named_expression: "name",
    },
    scope: [
      "list_comprehension",
      "set_comprehension",
      "dictionary_comprehension",
      "generator_expression",
      "class_definition",
    ],
    member: "attribute",
    index: ["subscript", "slice"],
    not: "not ",
    operators: {
      and: ["or"],
      or: ["and"],
      in: ["not in"],
      "not in": ["in"],
      is: ["is not"],
      "is not": ["is"],
      "//": ["%", "*", "/"],
      "%": ["//"],
      "/": ["//"],
      "-=": ["//="],
      "//=": ["%=", "*="],
      "*": ["**"],
      "**": ["*"],
    },
  },
  go: {
    declarative: ["type_declaration", "package_clause", "array_type"],
    operation: ["binary_expression", "assignment_statement", "inc_statement", "dec_statement"],
    binding: {
      short_var_declaration: "left",
      var_spec: "name",
      const_spec: "name",
      parameter_declaration: "name",
      variadic_parameter_declaration: "name",
      range_clause: "left",
    },
    scope: ["block", "for_statement", "if_statement", "expression_case"],
    member: "selector_expression",
    index: ["index_expression", "slice_expression"],
    not: "!",
    operators: {},
  },
  java: {
    declarative: ["annotation", "marker_annotation", "package_declaration", "enum_constant"],
    operation: ["binary_expression", "assignment_expression", "update_expression"],
    binding: {
      variable_declarator: "name",
      formal_parameter: "name",
      catch_formal_parameter: "name",
      enhanced_for_statement: "name",
      inferred_parameters: null,
      lambda_expression: "parameters",
      resource: "name",
    },
    scope: ["block", "for_statement", "enhanced_for_statement", "catch_clause", "class_body"],
    member: "field_access",
    index: ["array_access"],
    not: "!",
    operators: {},
  },
  rust: {
    declarative: [
      "attribute_item",
      "inner_attribute_item",
      "macro_definition",
      "struct_item",
      "enum_item",
      "array_type",
    ],
    operation: ["binary_expression", "assignment_expression", "compound_assignment_expr", "range_expression"],
    binding: {
      let_declaration: "pattern",
      let_condition: "pattern",
      parameter: "pattern",
      closure_parameters: null,
      for_expression: "pattern",
      match_arm: "pattern",
      const_item: "name",
    },
    scope: ["block", "for_expression", "if_expression", "while_expression", "match_arm"],
    member: "field_expression",
    index: ["index_expression", "range_expression"],
    not: "!",
    operators: { "..": ["..="], "..=": [".."] },
  },
  c: {
    declarative: ["type_definition", "struct_specifier", "enum_specifier", "preproc_def", "preproc_function_def"],
    operation: ["binary_expression", "assignment_expression", "update_expression"],
    binding: { declaration: "declarator", parameter_declaration: "declarator" },
    scope: ["compound_statement", "for_statement"],
    member: "field_expression",
    index: ["subscript_expression"],
    not: "!",
    operators: {},
  },
};
