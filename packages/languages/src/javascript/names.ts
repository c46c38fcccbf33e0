import { isBuiltin } from "node:module";
import { dirname, join } from "node:path/posix";
import type { ProjectFiles } from "../language.ts";
import type { NameRules } from "../names.ts";
import { foldersAbove, grammarOf, pathIn } from "../shared/modules.ts";
import { around, escaped, readsOf } from "../shared/names.ts";
import type { GrammarNode } from "../tree/grammar-node.ts";
import { mayExport } from "./exports.ts";
import { GLOBALS } from "./globals.ts";
import { aliasedPaths, declaredPaths } from "./modules.ts";

const isInReadPlace = readsOf({
  "call_expression new_expression": "function constructor",
  member_expression: "object",
  "arguments array subscript_expression binary_expression ternary_expression parenthesized_expression": "*",
  "await_expression yield_expression spread_element template_substitution jsx_expression computed_property_name": "*",
  "return_statement throw_statement unary_expression update_expression augmented_assignment_expression": "*",
  "as_expression satisfies_expression non_null_expression class_heritage extends_clause decorator": "*",
  "type_annotation type_arguments array_type union_type intersection_type implements_clause extends_type_clause": "*",
  "variable_declarator pair field_definition public_field_definition switch_case export_statement": "value",
  "required_parameter optional_parameter": "value",
  "assignment_expression assignment_pattern object_assignment_pattern for_in_statement": "right",
  "jsx_opening_element jsx_closing_element jsx_self_closing_element generic_type": "name",
  object: ":shorthand_property_identifier",
  arrow_function: "body",
});

const PACKAGE = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/|$)/;
/** A bundler serves or rewrites such a path, or a framework writes its file. */
const SPECIAL_PATH = /^\/|[!*{]|\/[$+]types\b|^\$(?!lib\/)/;

export const NAMES: NameRules = {
  isRead(node) {
    const { parent, text } = grammarOf(node);
    if (parent?.grammarKind.startsWith("jsx_") && !parent.is("jsx_expression") && !/^[A-Z]/.test(text)) return false;
    if (parent?.is("export_statement") && parent.text.startsWith("export as ")) return false;
    if (parent?.is("export_specifier")) return parent.get("name") === node && !parent.get("../../source");
    // Outside a module an assignment makes a global, and under Svelte's `$:` it declares.
    if (parent?.is("assignment_expression") && parent.get("left") === node)
      return /^(?:import|export) /m.test(node.tree.text) && !around(node, "labeled_statement");
    return isInReadPlace(node) && !(parent?.is("unary_expression") && parent.operator === "typeof");
  },

  mayBeInScope(node) {
    const { text, tree } = node;
    if (text.startsWith("$") || text.startsWith("__") || around(node, "enum_body", "with_statement")) return true;
    if (/\/[/*]\s*(?:globals?\s|@ts-nocheck|@flow)/.test(tree.text)) return true;
    return ["window", "globalThis", "global", "self"].some((one) => tree.text.includes(`${one}.${text}`));
  },

  globals: GLOBALS,

  targetOf({ module }, from, files) {
    if (SPECIAL_PATH.test(module) || module === "") return undefined;
    const path = module.replace(/(?<=.)[?#].*/, "");
    const configs = foldersAbove(from).map((folder) => files.text(pathIn(folder, "tsconfig.json")) ?? "");
    if (configs.some((text) => /^\s*"rootDirs"/m.test(text))) return undefined;
    const isRelative = /^\.\.?(?:\/|$)/.test(path);
    const bases = isRelative ? [join(dirname(from), path)] : aliasedPaths(path, from, files);
    if (!isRelative && !isKnownAlias(path, from, files)) return undefined;
    const stems = bases.map((base) => base.replace(/\.[cm]?[jt]sx?$|\/$/, ""));
    return { stems: stems.flatMap((stem) => [stem, pathIn(stem, "index"), pathIn(stem, "package")]) };
  },

  packages: {
    manifest: /(?:^|\/)package\.json$/,
    of: ({ module }) => (isBuiltin(module) || /[:!]/.test(module) ? undefined : PACKAGE.exec(module)?.[0]),
    isNamedIn(text, name) {
      const [word, scope, types] = [name, name.split("/")[0] ?? "", `@types/${name.replace(/^@(.*)\//, "$1__")}`].map(
        escaped,
      );
      const forms = [
        `["'](?:\\^?${word}(?:/[^"']*|\\$)?|${scope}(?:/\\*)?|${types})["']\\s*:`,
        `(?:"name":|\\bfind:|\\bdeclare module|\\balias\\()\\s*["'/^]+(?:${word}|${scope}/\\*)["'/$]`,
        `\\s${word}: |\\b(?:npm|pnpm|yarn|bun) (?:i|install|add) .*${word}`,
      ];
      return new RegExp(forms.join("|")).test(text);
    },
  },

  mayExport,

  isOpenType(type) {
    const node = grammarOf(type);
    if (node.is("object")) return isOpenObject(node);
    const body = node.get("body|value");
    if (!body?.is("class_body", "interface_body", "object_type", "enum_body")) return true;
    const declarations = type.tree.text.split(
      new RegExp(`\\b(?:class|interface|namespace|enum) ${escaped(type.name)}\\b`),
    );
    return (
      declarations.length > 2 ||
      body.select(":index_signature,call_signature").length > 0 ||
      body.select("*/name/.").some((name) => name.is("computed_property_name")) ||
      type.tree.text.includes(`${type.name}.prototype`) ||
      /\(\s*this\s*,|\bthis\[|\bnew Proxy\b/.test(type.text)
    );
  },

  addsMember: (text, name) =>
    new RegExp(
      `(?<!\\bthis)\\.${escaped(name)}\\s*(?:\\?\\?|\\|\\|)?=[^=>]|(?:define\\w*|spyOn|stub)\\([^)]*["']${escaped(name)}["']|["']${escaped(name)}["'] in\\b`,
    ).test(text),

  mayBeRebound: (self) => {
    const owner = around(
      self,
      "function_expression",
      "function_declaration",
      "generator_function",
      "method_definition",
      "class_body",
    );
    return !owner?.is("class_body") && !owner?.parent?.is("class_body");
  },

  passesOptions: true,

  takesAsDeclared(declaration) {
    if (declaration.role === "class") return true;
    const siblings = (grammarOf(declaration).parent?.is("export_statement") ? declaration.parent : declaration)?.parent;
    const isOverloaded =
      siblings &&
      grammarOf(siblings)
        .select("*")
        .flatMap((one) => [one, ...one.select("declaration")])
        .some(
          (one) =>
            one !== declaration &&
            one.is("function_signature", "method_signature") &&
            one.get("name")?.text === declaration.name,
        );
    const takesVoid = declaration
      .parts("parameters")
      .some((one) => /\bvoid$/.test(one.text) && !one.text.includes("=>"));
    return !isOverloaded && !takesVoid && !declaration.has("get") && !declaration.has("set");
  },
};

/** A bundler may give an alias any meaning, so it counts only where it leads into a folder of the repository. */
function isKnownAlias(path: string, from: string, files: ProjectFiles): boolean {
  const [, ...tail] = path.split("/");
  const leadsIn = (bases: string[], depth: number) =>
    bases.some((base) => files.hasFolder(join(base, "../".repeat(depth), ".")));
  if (tail.length === 0) return false;
  if (leadsIn(declaredPaths(path, from, files), PACKAGE.test(path) ? 1 : tail.length)) return true;
  const depth = path.startsWith("$lib/") ? tail.length : tail.length - 1;
  return !PACKAGE.test(path) && depth > 0 && leadsIn(aliasedPaths(path, from, files), depth);
}

/** Only one that a file keeps at its top level, lists in full and never hands on is known to stay as it is. */
function isOpenObject(object: GrammarNode): boolean {
  const { name = "" } = object.outer.parent ?? {};
  const isFilled = new RegExp(
    `\\b${escaped(name)}\\s*(?:\\[[^\\]]*\\]\\s*=[^=]|[,)])|\\bthis(?:\\.\\w+|\\[[^\\]]*\\])\\s*=[^=]`,
  ).test(object.tree.text);
  return (
    object.children.length === 0 ||
    object.children.some(({ text }) => !/^[\w$'"]/.test(text)) ||
    (name !== "" && isFilled) ||
    /\bthis\.\w+\s*=[^=]/.test(object.text)
  );
}
