import type { NameRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";
import { around, escaped, readsOf } from "../shared/names.ts";

const isInReadPlace = readsOf({
  member_access_expression: "expression",
  invocation_expression: "function",
  "binary_expression prefix_unary_expression postfix_unary_expression conditional_expression": "*",
  "return_statement await_expression parenthesized_expression interpolation element_access_expression": "*",
  "if_statement while_statement conditional_access_expression": "condition",
  "assignment_expression foreach_statement": "right",
  "argument variable_declarator": "-1",
});

export const NAMES: NameRules = {
  // A `using` names a whole namespace, so any type may be a library's, and only variables and methods are judged.
  isRead: (node) =>
    (/^[a-z_]/.test(node.text) || node.parent?.role === "call") &&
    isInReadPlace(node) &&
    !(node.parent?.declares && node.parent.part("target") === node),
  mayBeInScope: (node) =>
    /\busing static\b|^\s*#if\b/m.test(node.tree.text) ||
    !around(node, "class_declaration", "struct_declaration", "record_declaration"),
  projectImports: ["global using static", 'Static="true', 'Static="True'],
  isOpenType: (type) => type.has("partial"),
  takesAsDeclared: (declaration) =>
    !grammarOf(declaration).is("struct_declaration") &&
    !declaration.has("struct") &&
    !declaration.parts("parameters").some(({ text }) => /^this\s|\[Optional\b/.test(text)),
  addsMember: (text, name) => new RegExp(`\\b${escaped(name)}(?:<[^(]*>)?\\(\\s*this |\\bextension ?[(<]`).test(text),
  checksReads: true,
  hasExtensions: true,
  inheritsOverloads: true,
};
