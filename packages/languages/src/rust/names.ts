import { dirname, join } from "node:path/posix";
import type { NameRules } from "../names.ts";
import { grammarOf } from "../shared/modules.ts";
import { around, readsOf } from "../shared/names.ts";
import type { Node } from "../tree/node.ts";

const isInReadPlace = readsOf({
  call_expression: "function",
  "field_expression let_declaration let_condition for_expression match_expression field_initializer": "value",
  "arguments binary_expression unary_expression reference_expression return_expression index_expression": "*",
  "try_expression await_expression assignment_expression compound_assignment_expr shorthand_field_initializer": "*",
  "if_expression while_expression": "condition",
  "generic_type reference_type parameter field_declaration": "type",
  struct_expression: "name",
  scoped_identifier: "path",
});

const PLAIN_DERIVE =
  /^(?:\w+::)*(?:Debug|Clone|Copy|Default|(?:Partial)?(?:Eq|Ord)|Hash|Serialize|Deserialize|Error|Display|Parser|Subcommand|Args|ValueEnum|FromRow)?$/;

/** A macro among a file's items may declare anything, and a derive from a library may declare types. */
function mayDeclareByMacro(root: Node, name: string): boolean {
  const derives = /^[A-Z]/.test(name) ? (root.tree.text.match(/(?<=\bderive\()[^)]*/g) ?? []) : [];
  return (
    derives.flatMap((list) => list.split(",")).some((one) => !PLAIN_DERIVE.test(one.trim())) ||
    grammarOf(root).select(":macro_invocation|:expression_statement/:macro_invocation").length > 0
  );
}

export const NAMES: NameRules = {
  // A path that starts in lower case may start with a crate, and a macro reads its tokens as it likes.
  isRead: (node) =>
    isInReadPlace(node) &&
    !/^(?:[a-z]|[iuf]\d)/.test(grammarOf(node).parent?.is("scoped_identifier") ? node.text : "") &&
    !around(node, "token_tree", "attribute_item", "use_declaration"),

  mayBeInScope: (node) => mayDeclareByMacro(node.tree.root, node.text) || /\buse [^;]*\*/.test(node.tree.text),

  targetOf({ node, local = "" }, from) {
    const own = grammarOf(node);
    if (!own.is("mod_item") || around(own, "mod_item") || /#\[(?:cfg_attr\(.*)?path\b/.test(node.tree.text))
      return undefined;
    // The root of a crate may have any name, and its modules stand beside it.
    const folders = [dirname(from), from.replace(/\.rs$/, "")];
    return { stems: folders.flatMap((folder) => [join(folder, local), join(folder, local, "mod")]), name: local };
  },

  packages: {
    manifest: /(?:^|\/)Cargo\.toml$/,
    of({ module, node }) {
      const [name = ""] = module.split("::");
      // A name that the file has in any other way may be a module of its own.
      const isOwn = new RegExp(
        `(?:\\b(?:mod|as|crate) |::|[{,]\\s*)${name}\\b|\\buse (?:super|crate|self)\\b[^;]*\\*`,
      ).test(node.tree.text);
      return /^[a-z]\w*$/.test(name) && !/^(?:self|super|crate)$/.test(name) && !isOwn ? name : undefined;
    },
    isNamedIn: (text, name) => text.replace(/[-_]/g, "").includes(name.replaceAll("_", "")),
  },

  mayExport: (root, name) =>
    mayDeclareByMacro(root, name) ||
    /#\[macro_|\buse [^;]*\*/.test(root.tree.text) ||
    root.tree.text.split(/\W+/).includes(name),

  // Traits and derives give a type methods that nothing in the repository names.
  isOpenType: () => true,

  takesAsDeclared: (declaration, call) =>
    declaration.role !== "class" &&
    !around(call, "token_tree", "mod_item") &&
    !grammarOf(call).is("macro_invocation") &&
    (call.part("callee")?.operator === "."
      ? call.part("callee")?.part("object")?.role === "self" && declaration.part("receiver") !== undefined
      : !declaration.text.split("{")[0]?.includes("self")),
};
