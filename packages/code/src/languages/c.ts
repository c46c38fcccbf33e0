import type { Language } from "./language.ts";

export const c: Language = {
  id: "c",
  grammar: "c",
  grammarPackage: "@ast-grep/lang-c",
  extensions: [".c", ".h"],
  lineComment: "//",
  kinds: {
    function: ["function_definition"],
    comment: ["comment"],
    string: ["string_literal", "char_literal"],
    number: ["number_literal"],
    call: ["call_expression"],
    import: ["preproc_include"],
  },
};
