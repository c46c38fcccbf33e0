import type { Language } from "./language.ts";

export const javascript: Language = {
  id: "javascript",
  grammar: "JavaScript",
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  lineComment: "//",
  kinds: {
    function: [
      "function_declaration",
      "generator_function_declaration",
      "method_definition",
      "function_expression",
      "generator_function",
      "arrow_function",
    ],
    comment: ["comment"],
    string: ["string", "template_string", "regex"],
    number: ["number"],
    call: ["call_expression", "new_expression"],
    import: ["import_statement"],
  },
};
