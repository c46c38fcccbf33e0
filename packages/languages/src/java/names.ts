import { dirname, join } from "node:path/posix";
import type { Import, ProjectFiles } from "../language.ts";
import type { ImportTarget, NameRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";
import { around, readsOf } from "../shared/names.ts";
import type { Node } from "../tree/node.ts";

const isInReadPlace = readsOf({
  "method_invocation field_access": "object",
  "argument_list binary_expression unary_expression update_expression ternary_expression parenthesized_expression": "*",
  "return_statement throw_statement array_access assignment_expression cast_expression array_initializer": "*",
  "type_arguments catch_type throws superclass type_list array_type class_literal": "*",
  "local_variable_declaration field_declaration formal_parameter method_declaration object_creation_expression": "type",
  "variable_declarator enhanced_for_statement": "value type",
  "annotation marker_annotation": "name",
  "generic_type method_reference": "0",
});

export const isTypeName = ({ text }: Node): boolean => /^[A-Z]\w*[a-z]|^U(?:UID|R[IL])$/.test(text);

export const NAMES: NameRules = {
  isRead: isInReadPlace,
  mayBeInScope(node) {
    const { parent, text, tree } = grammarOf(node);
    // A name written out in full starts with its package.
    if (
      text === "var" ||
      (parent?.is("field_access") &&
        /^[a-z]+$/.test(text) &&
        /^[a-z.]+\.[A-Z]/.test(tree.text.slice(node.start, node.start + 200)))
    )
      return true;
    if (!isTypeName(node) && /^import (?:static )?lombok\.(?:extern|CustomLog)/m.test(tree.text)) return true;
    return around(node, "class_body")?.parent?.is("object_creation_expression") ?? false;
  },
  isTypeName,
  targetOf,
  isOpenType: (type) => /^import (?:static )?lombok\./m.test(type.tree.text),
  takesAsDeclared: (declaration, call) =>
    !declaration.has("interface") &&
    !grammarOf(declaration).is("compact_constructor_declaration") &&
    !around(call, "class_body")?.parent?.is("object_creation_expression", "enum_constant"),
  checksReads: true,
  inheritsOverloads: true,
};

/** A package is the project's own if it has a folder, or if it stands beside one below the company's name. */
export function targetOf(
  { module, name = "", node }: Import,
  from: string,
  files: ProjectFiles,
): ImportTarget | undefined {
  const own = node.tree.language.modules.namespaces?.of(from, node.tree.root).replaceAll(".", "/") ?? "";
  if (!/^[A-Z]/.test(name) || /[A-Z`]/.test(module) || !dirname(from).endsWith(`/${own}`)) return undefined;
  const parts = module.split(".");
  const folder = join(dirname(from).slice(0, -own.length), ...parts);
  const isOwn =
    parts.length > 1 && [folder, ...(parts.length > 3 ? [dirname(folder)] : [])].some((one) => files.hasFolder(one));
  return isOwn ? { stems: [join(folder, name)], name: `${module}.${name}` } : undefined;
}
