import { dirname, join } from "node:path/posix";
import type { Import } from "../language.ts";
import type { NameRules } from "../names.ts";
import { foldersAbove, grammarOf } from "../shared/modules.ts";
import { around, escaped, readsOf } from "../shared/names.ts";

const isInReadPlace = readsOf({
  call: "function",
  attribute: "object",
  "argument_list subscript slice list tuple set expression_list parenthesized_expression list_splat dictionary_splat":
    "*",
  "binary_operator boolean_operator comparison_operator not_operator unary_operator conditional_expression": "*",
  "return_statement raise_statement assert_statement await yield decorator pair if_clause type generic_type": "*",
  "keyword_argument default_parameter typed_default_parameter named_expression with_item except_clause": "value",
  "assignment augmented_assignment for_statement for_in_clause": "right",
  "if_statement elif_clause while_statement": "condition",
  "lambda list_comprehension set_comprehension generator_expression": "body",
  "interpolation format_expression as_pattern": "0",
});

/** Such a file makes names as it runs. */
const MAKES_NAMES =
  /\b(?:globals|locals|vars)\(\)(?:\[|\.(?:update|setdefault))|\bexec\(|\bsys\.modules\[|\bbuiltins\b/;

export const NAMES: NameRules = {
  // The parameters of a generic function, and the left of an `as`, have the form of what is read.
  isRead: (node) =>
    isInReadPlace(node) &&
    !around(node, "as_pattern_target", "case_pattern", "type_alias_statement") &&
    !around(node, "type_parameter")?.parent?.is("function_definition", "class_definition"),

  mayBeInScope: ({ text, tree }) => text === "_" || MAKES_NAMES.test(tree.text),

  targetOf(one, from, files) {
    const module = moduleOf(one);
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const [top = "", ...rest] = module.slice(dots).split(".");
    const above = foldersAbove(from).flatMap((folder) => [folder, join(folder, "src")]);
    // Most imports are plainly there, and what follows has all the repository's paths indexed.
    if (dots === 0 && (rest.length === 0 || above.some((root) => files.has(`${join(root, top, ...rest)}.py`))))
      return undefined;
    const roots =
      dots > 0
        ? [join(dirname(from), "../".repeat(dots - 1))]
        : above.filter((root) => files.hasFolder(join(root, top)));
    // Several folders can make up a package that has no `__init__.py`.
    const isSplit = dots === 0 && files.endingWith(`${[top, ...rest].join("/")}.py`).length > 0;
    const paths = roots.map((root) => join(root, top, ...rest));
    const isPatched = /\b__path__\b|\bsys\.modules\b/.test(
      roots.map((root) => files.text(join(root, top, "__init__.py"))).join(),
    );
    // By custom, a compiled module starts with an underscore.
    const mayBeCompiled = (rest.at(-1) ?? top).startsWith("_");
    return paths.length === 0 || mayBeCompiled || isSplit || isPatched
      ? undefined
      : { stems: paths.flatMap((path) => [path, `${path}/`]), name: module };
  },

  packages: {
    manifest:
      /(?:^|\/)(?:pyproject\.toml|Pipfile|setup\.(?:py|cfg)|environment\.ya?ml|[\w.-]*requirements[\w./-]*\.(?:txt|in))$/,
    of: ({ module }) => module.split(".")[0] || undefined,
    isNamedIn: (text, name) => plain(text).includes(plain(name)),
    renamesModules: true,
  },

  mayExport: ({ tree: { text } }, name) =>
    MAKES_NAMES.test(text) ||
    /^(?:def )?__getattr__\b/m.test(text) ||
    new RegExp(`\\bglobal [\\w, ]*\\b${name}\\b`).test(text),

  isOpenType: (type) =>
    /\bmetaclass\s*=(?!\s*(?:abc\.)?ABCMeta)|\b__(?:getattr|getattribute|new|dict|init_subclass)__\b|\b(?:setattr|vars)\(/.test(
      type.text,
    ),

  addsMember: (text, name) =>
    new RegExp(
      `(?<!\\bself)\\.${escaped(name)}\\s*(?::[^=\\n]+)?=[^=]|(?:attr|patch\\.object)\\([^)]*["']${escaped(name)}["']`,
    ).test(text),

  fieldParameters(type) {
    const annotation = type.parts("annotations").find(({ name }) => name === "dataclass");
    if (!annotation) return undefined;
    const fields = grammarOf(type).select("body/:expression_statement/:assignment");
    return fields.filter((field) => field.get("type") && !/\b(?:ClassVar|KW_ONLY)\b/.test(field.text));
  },

  checksReads: true,
};

/** `import a.b` gives only the name `a`, but needs `a.b`. */
function moduleOf({ module, name, node }: Import): string {
  return name ? module : (grammarOf(node).get("name") ?? node).text;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[-_.]/g, "");
}
