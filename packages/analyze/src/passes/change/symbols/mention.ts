import type { SgNode } from "@ocrl/code";

/** Fields in which a name is being declared or assigned. */
const BINDING_FIELDS = ["name", "left", "pattern", "declarator", "alias", "key", "label", "parameter"];
/** Kinds that have such a field and yet only read it. */
const READERS =
  /^(method_invocation|scoped_\w*identifier|qualified_type|generic_type|binary_\w+|boolean_operator|struct_expression|jsx_\w+_element|instanceof_expression|\w*annotation)$/;
const BINDING_PARENT =
  /parameters$|typed_parameter|pattern|^(global|nonlocal)_statement|^property_|^(\w+_)?field_definition/;
const IMPORT = /^(import|use)_|^export_clause/;

/** What stands before the dot, if the name is a member of something. */
export function qualifierOf(node: SgNode): string | undefined {
  const separator = node.prev();
  return separator && /^(\??\.|::|->)$/.test(separator.text()) ? (separator.prev()?.text() ?? "") : undefined;
}

/** Whether a mention declares or assigns the name, as against using it. */
export function isBinding(node: SgNode): boolean {
  if (isPrototype(node)) return false;
  const target = qualifierOf(node) === undefined && !node.parent()?.is("expression_list") ? node : node.parent();
  const parent = target?.parent();
  if (!target || !parent) return false;
  const kind = String(parent.kind());
  if (parent.field("value")?.id() === target.id() || parent.field("right")?.id() === target.id()) return false;
  if (BINDING_PARENT.test(kind)) return true;
  return (
    !READERS.test(kind) &&
    BINDING_FIELDS.some((field) => parent.fieldChildren(field).some((child) => child.id() === target.id()))
  );
}

export function isUse(node: SgNode): boolean {
  const isAside = (ancestor: SgNode): boolean => IMPORT.test(String(ancestor.kind()));
  // A macro's tokens have no syntax to tell a use by, except for a call.
  const isToken = node.parent()?.is("token_tree") && !node.next()?.text().startsWith("(");
  const isKey = node.parent()?.next()?.text() === ":" && node.parent()?.is("literal_element");
  return !isBinding(node) && !isPrototype(node) && !isToken && !isKey && !node.ancestors().some(isAside);
}

/** The list of arguments, if the mention is being called. */
export function argumentsOf(node: SgNode): SgNode | undefined {
  const followers = [node.next(), node.next() ? undefined : node.parent()?.next()];
  const list = followers.find((next) => next && /^argument(s|_list)$/.test(String(next.kind())));
  // In Python the bases of a class are written as a list of arguments too.
  return list && !list.parent()?.is("class_definition") ? list : undefined;
}

function isPrototype(node: SgNode): boolean {
  return node.parent()?.is("function_declarator") ?? false;
}
