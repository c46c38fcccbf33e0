import { dirname } from "node:path/posix";
import type { Language, ModuleRules } from "../language.ts";
import { grammarOf, importOfPath, isMarkedPrivate, isMarkedPublic } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const JVM_MODULES: ModuleRules = {
  importsIn: (node) => [importOfPath(node, node.text.replace(/^import\s+(?:static\s+)?|;$/g, ""), ".")],
  namespaces: {
    of: (path, root) =>
      grammarOf(root).get(":package_declaration,package_header/:scoped_identifier,identifier")?.text ?? dirname(path),
    declarers: ["class", "interface", "enum", "record", "object", "fun", "val"],
    fileOf: (name) => name,
  },
  submodule: (module, name) => `${module}.${name}`,
  isPrivate: isMarkedPrivate,
  isPublic: isMarkedPublic,
  synthesised: /^import (?:static )?lombok\./m,
};

export const java: Language = {
  id: "java",
  title: "Java",
  family: "java",
  extensions: [".java"],
  syntax: checkSyntax,
  grammar: { name: "java", package: "@ast-grep/lang-java", nodes: NODES },
  platforms: [
    ["pom.xml", "Java"],
    ["build.gradle", "Java"],
  ],
  lineComment: "//",
  testMarker: /@Test\b|\borg\.(?:junit|testng|mockito|openjdk\.jmh)\b/,
  scopes: { unit: "block", impliesSelf: true },
  modules: JVM_MODULES,
  names: NAMES,
  calls: {},
  slips: { not: "!" },
};
