import { JVM_MODULES } from "../java/index.ts";
import type { Language } from "../language.ts";
import { grammarOf, importOfPath } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const kotlin: Language = {
  id: "kotlin",
  title: "Kotlin",
  family: "java",
  extensions: [".kt", ".kts"],
  syntax: checkSyntax,
  interpreters: ["kotlin"],
  grammar: {
    name: "kotlin",
    package: "@ast-grep/lang-kotlin",
    nodes: NODES,
    lateEnds: ["package_header", "import_list", "import_header"],
  },
  lineComment: "//",
  testMarker: /@Test\b|\b(?:org\.junit|kotlin\.test|io\.kotest|io\.mockk)\b/,
  scopes: { unit: "block", impliesSelf: true, implicitParameter: "it" },
  modules: {
    ...JVM_MODULES,
    isPublic: (_, declaration) => !declaration.has("internal") && !declaration.has("protected"),
    // A build script gets names from its plugins.
    synthesised: /^plugins \{/m,
    importsIn(statement) {
      const node = grammarOf(statement);
      const path = node.get(":identifier")?.text + (node.get(":wildcard_import") ? ".*" : "");
      return [importOfPath(node, path, ".", node.get(":import_alias/0")?.text)];
    },
  },
  names: NAMES,
  calls: { passesBlocks: true },
  slips: { not: "!", operators: { "..": ["..<"] } },
  operations: { "?:": "??", "!in": "not in" },
  hasImplicitResults: true,
};
