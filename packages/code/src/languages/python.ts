import type { Language } from "./language.ts";

export const python: Language = {
  id: "python",
  grammar: "python",
  grammarPackage: "@ast-grep/lang-python",
  extensions: [".py", ".pyi"],
  lineComment: "#",
  kinds: {
    function: ["function_definition", "lambda"],
    comment: ["comment"],
    string: ["string"],
    number: ["integer", "float"],
    call: ["call"],
    import: ["import_statement", "import_from_statement", "future_import_statement"],
  },
};
