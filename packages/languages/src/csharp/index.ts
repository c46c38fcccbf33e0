import type { Language } from "../language.ts";
import { grammarOf, importOfPath, isMarkedPrivate, isMarkedPublic } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const csharp: Language = {
  id: "csharp",
  title: "C#",
  family: "csharp",
  extensions: [".cs"],
  syntax: checkSyntax,
  grammar: {
    name: "csharp",
    package: "@ast-grep/lang-csharp",
    nodes: NODES,
    patternContext: "class _ { void _() {\n$PATTERN;\n} }",
  },
  lineComment: "//",
  testMarker: /\[(?:Test|TestCase|TestMethod|Fact|Theory)\b|\busing (?:NUnit|Xunit)\b/,
  scopes: { unit: "block", impliesSelf: true },
  modules: {
    importsIn(statement) {
      const node = grammarOf(statement);
      const [alias, path] = [node.get("name")?.text, node.get("-1")?.text ?? ""];
      return [alias && alias !== path ? importOfPath(node, path, ".", alias) : { node, module: path, name: "*" }];
    },
    namespaces: {
      of: (_, root) => grammarOf(root).get(":file_scoped_namespace_declaration,namespace_declaration/name")?.text ?? "",
      sees: (own, other) => other === "" || `${own}.`.startsWith(`${other}.`),
      declarers: ["class", "interface", "enum", "record", "struct"],
      fileOf: (name) => name,
    },
    submodule: (module, name) => `${module}.${name}`,
    isPrivate: isMarkedPrivate,
    isPublic: isMarkedPublic,
    synthesised: /\bpartial (?:class|record|struct)\b/,
  },
  names: NAMES,
  calls: {},
  slips: { not: "!" },
};
