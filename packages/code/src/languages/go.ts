import type { Language } from "./language.ts";

export const go: Language = {
  id: "go",
  grammar: "go",
  grammarPackage: "@ast-grep/lang-go",
  extensions: [".go"],
  lineComment: "//",
  kinds: {
    function: ["function_declaration", "method_declaration", "func_literal"],
    comment: ["comment"],
    string: ["interpreted_string_literal", "raw_string_literal", "rune_literal"],
    number: ["int_literal", "float_literal"],
    call: ["call_expression"],
    import: ["import_declaration"],
  },
};
