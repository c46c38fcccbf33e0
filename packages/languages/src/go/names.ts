import { join } from "node:path/posix";
import type { Import, ProjectFiles } from "../language.ts";
import type { NameRules } from "../names.ts";
import { foldersAbove, grammarOf } from "../shared/modules.ts";
import { around, readsOf } from "../shared/names.ts";

const isInReadPlace = readsOf({
  call_expression: "function",
  "selector_expression type_assertion_expression": "operand",
  qualified_type: "package",
  "argument_list binary_expression unary_expression parenthesized_expression index_expression slice_expression": "*",
  "variadic_argument inc_statement dec_statement send_statement pointer_type slice_type map_type expression_list": "*",
  "composite_literal parameter_declaration field_declaration var_spec": "type",
  "function_declaration method_declaration": "result",
  if_statement: "condition",
  range_clause: "right",
  expression_switch_statement: "value",
  literal_element: "*",
});

export const NAMES: NameRules = {
  isRead(node) {
    const { parent } = grammarOf(node);
    const holder = parent?.parent;
    // A bare key is a field's name.
    if (holder?.is("keyed_element") && holder.get("0") === parent) return false;
    const isDeclared = holder?.declares && !holder.parts("value").some((one) => one.start <= node.start);
    return isInReadPlace(node) && !(parent?.is("expression_list") && isDeclared);
  },

  mayBeInScope(node) {
    const { text } = node.tree;
    if (around(node, "method_declaration")?.get("receiver")?.text.includes("[")) return true;
    // No import goes unused, so one that seems to be has another name than its path says.
    return grammarOf(node.tree.root)
      .select(":import_declaration")
      .flatMap((statement) => node.tree.language.modules.importsIn(statement))
      .some(
        (one) =>
          node.parent?.role === "member" &&
          !grammarOf(one.node).get("name") &&
          (!new RegExp(`(?<![\\w/.-])${one.local?.replace(/\W/g, "")}\\.`).test(text) ||
            pathOf(one).endsWith(`/${node.text}`)),
      );
  },

  targetOf(one, from, files) {
    const folder = folderOf(pathOf(one), from, files);
    return folder === undefined ? undefined : { stems: [`${folder}/`], name: pathOf(one) };
  },

  packages: {
    manifest: /(?:^|\/)go\.(?:mod|work)$/,
    of: (one) => (/^[\w-]+\.[\w.-]+\//.test(pathOf(one)) ? pathOf(one) : undefined),
    isNamedIn: (text, name) => text.split(/[\s"]+/).some((word) => `${name}/`.startsWith(`${word}/`) && word !== ""),
    isEnforced: true,
  },

  isOpenType(type) {
    const body = grammarOf(type).get("type");
    return !body?.is("struct_type", "interface_type") || body.select(":type_elem").length > 0;
  },

  // One call may give all the arguments of another.
  takesAsDeclared: (declaration, call) =>
    declaration.role !== "class" &&
    !(
      call.parts("arguments").length === 1 &&
      call.part("arguments")?.role === "call" &&
      declaration.parts("parameters").length > 0
    ),

  checksReads: true,
};

/** The folder of a package of the module that a file belongs to. */
export function folderOf(path: string, from: string, files: ProjectFiles): string | undefined {
  const root = foldersAbove(from).find((above) => files.has(join(above, "go.mod")));
  const manifest = (root && files.text(join(root, "go.mod"))) ?? "";
  const name = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
  if (!root || !name || !`${path}/`.startsWith(`${name}/`)) return undefined;
  const isOtherModule = manifest
    .split(/\s+/)
    .some((word) => word.length > name.length && `${path}/`.startsWith(`${word}/`));
  return isOtherModule ? undefined : join(root, path.slice(name.length) || ".");
}

function pathOf({ node }: Import): string {
  return grammarOf(node).get("path")?.name ?? "";
}
