import type { Language } from "./language.ts";

export const java: Language = {
  id: "java",
  grammar: "java",
  grammarPackage: "@ast-grep/lang-java",
  extensions: [".java"],
  lineComment: "//",
  kinds: {
    function: ["method_declaration", "constructor_declaration", "compact_constructor_declaration", "lambda_expression"],
    comment: ["line_comment", "block_comment"],
    string: ["string_literal", "character_literal"],
    number: ["decimal_integer_literal", "hex_integer_literal", "decimal_floating_point_literal"],
    call: ["method_invocation", "object_creation_expression"],
    import: ["import_declaration"],
  },
};
