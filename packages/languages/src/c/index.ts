import { dirname, join } from "node:path/posix";
import type { Language, ModuleRules } from "../language.ts";
import { grammarOf, nearest } from "../shared/modules.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const C_MODULES: ModuleRules = {
  importsIn(statement) {
    const module = grammarOf(statement).get(":string_literal")?.name;
    return module ? [{ node: statement, module, name: "*" }] : [];
  },
  locate(module, from, files) {
    const beside = join(dirname(from), module);
    return files.has(beside) ? [beside] : nearest(files.endingWith(module), from);
  },
  // The linker joins every file's names.
  namespaces: { of: () => "" },
  isPrivate: (declaration) => declaration.has("static") && !declaration.has("inline"),
};

export const c: Language = {
  id: "c",
  title: "C",
  family: "c",
  extensions: [".c", ".h"],
  syntax: checkSyntax,
  grammar: { name: "c", package: "@ast-grep/lang-c", nodes: NODES, patternContext: "void _() {\n$PATTERN;\n}" },
  platforms: [["CMakeLists.txt", "C standard"]],
  lineComment: "//",
  testMarker: /\b(?:assert|TEST|ASSERT|CHECK|EXPECT)\w{0,40} ?\(/,
  scopes: { unit: "block" },
  modules: C_MODULES,
  calls: {},
  slips: { not: "!" },
};
