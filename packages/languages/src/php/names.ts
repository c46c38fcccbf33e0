import { join } from "node:path/posix";
import type { NameRules } from "../names.ts";
import { foldersAbove, grammarOf } from "../shared/modules.ts";
import { around, readsOf } from "../shared/names.ts";
import type { Node } from "../tree/node.ts";

interface Composer {
  autoload?: { "psr-4"?: Record<string, unknown> };
}

const isTypePlace = readsOf({
  "object_creation_expression class_constant_access_expression": "0",
  "scoped_call_expression scoped_property_access_expression": "scope",
  "named_type base_clause class_interface_clause": "*",
});

const isValuePlace = readsOf({
  "member_call_expression member_access_expression nullsafe_member_call_expression": "object",
  "binary_expression unary_op_expression parenthesized_expression conditional_expression cast_expression": "*",
  "return_statement echo_statement encapsed_string array_element_initializer": "*",
  "assignment_expression augmented_assignment_expression": "right",
  "foreach_statement subscript_expression argument": "0",
});

const isTypeName = (node: Node): boolean => !node.text.startsWith("$");

export const NAMES: NameRules = {
  isRead: (node) => (isTypeName(node) ? isTypePlace(node) : isValuePlace(node) && !mayBeWritten(node)),

  mayBeInScope(node) {
    const { text } = node.tree;
    if (isTypeName(node)) {
      // A class is found whatever its case.
      const isImported = new RegExp(`^use [^;]*\\b${node.text}\\s*[;,}]`, "im").test(text);
      return isImported || text.match(/^namespace [\w\\]+;/gm)?.length !== 1;
    }
    const owner = around(node, "function_definition", "method_declaration");
    return !owner || /\b(?:extract|eval|include(?:_once)?|require(?:_once)?)\b[ (]|\$[${]/.test(owner.text);
  },

  isTypeName,

  targetOf({ module, name = "", node }, from, files) {
    if (/^use\s+(?:function|const)\b/.test(around(node, "namespace_use_declaration")?.text ?? "")) return undefined;
    const full = `${module}\\${name}`;
    const stems = foldersAbove(from).flatMap((root) => {
      const manifest = join(root, "composer.json");
      const table = files.has(manifest) ? (files.json(manifest) as Composer | undefined)?.autoload?.["psr-4"] : {};
      return Object.entries(table ?? {})
        .filter(([prefix]) => prefix !== "" && full.startsWith(prefix))
        .flatMap(([prefix, folders]) =>
          [folders].flat().map((folder) => join(root, String(folder), full.slice(prefix.length).replaceAll("\\", "/"))),
        );
    });
    return stems.length > 0 ? { stems: stems.flatMap((stem) => [stem, `${stem}/`]), name: full } : undefined;
  },

  isOpenType: (type) => /\bfunction __(?:call|callStatic)\(/.test(type.text),
  mayBeRebound: (self) => !self.function?.name,
  takesAsDeclared: (_, call) => grammarOf(call).select("arguments/:variadic_placeholder").length === 0,
};

/** A function may take any argument but its first by reference, and `$a[] = 1` makes the array. */
function mayBeWritten(node: Node): boolean {
  let whole = grammarOf(node);
  while (whole.parent?.is("subscript_expression", "member_access_expression") && whole.parent.get("0") === whole)
    whole = whole.parent;
  const { parent } = whole;
  if (parent?.is("argument")) {
    const call = parent.parent?.parent;
    return (
      /^(?:isset|empty)$/.test(call?.name ?? "") ||
      (parent.parent?.get("0") !== parent && call?.is("function_call_expression") === true)
    );
  }
  const isLeft = parent?.get("left") === whole;
  if (parent?.is("array_element_initializer"))
    return (
      around(node, "assignment_expression", "foreach_statement")
        ?.parts("target")
        .some(({ start, end }) => start <= node.start && node.end <= end) ?? false
    );
  return (
    (isLeft && (parent?.role === "binding" || parent?.operator === "??")) ||
    parent?.is("unset_statement", "by_ref") === true
  );
}
