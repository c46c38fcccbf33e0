import type { Language } from "./language.ts";

export const rust: Language = {
  id: "rust",
  grammar: "rust",
  grammarPackage: "@ast-grep/lang-rust",
  extensions: [".rs"],
  lineComment: "//",
  kinds: {
    function: ["function_item", "closure_expression"],
    comment: ["line_comment", "block_comment"],
    string: ["string_literal", "raw_string_literal", "char_literal"],
    number: ["integer_literal", "float_literal"],
    call: ["call_expression", "macro_invocation"],
    import: ["use_declaration"],
  },
};
