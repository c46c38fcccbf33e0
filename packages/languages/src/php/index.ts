import type { Language } from "../language.ts";
import { grammarOf, importOfPath, isMarkedPrivate } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const php: Language = {
  id: "php",
  title: "PHP",
  family: "php",
  extensions: [".php", ".phtml"],
  syntax: checkSyntax,
  interpreters: ["php"],
  grammar: {
    name: "php",
    package: "@ast-grep/lang-php",
    nodes: NODES,
    patternContext: "<?php $PATTERN;",
    capitalVariables: /\$(?:_(?:GET|POST|REQUEST|COOKIE|FILES|SERVER|SESSION|ENV)|GLOBALS)\b/g,
  },
  platforms: [["composer.json", "PHP"]],
  lineComment: "//",
  testMarker: /\bextends \w{0,40}TestCase\b|\bPHPUnit\\|^(?:it|test)\(/m,
  scopes: { unit: "function", declaresByAssignment: true },
  modules: {
    importsIn(statement) {
      const node = grammarOf(statement);
      const prefix = node.get(":namespace_name")?.text ?? "";
      return node
        .select(":namespace_use_clause|body/*")
        .map((item) => importOfPath(item, `${prefix}\\${item.get("0")?.text}`, "\\", item.get("alias")?.text));
    },
    namespaces: {
      of: (_, root) => grammarOf(root).get(":namespace_definition/name")?.text ?? "",
      sees: (own, other) => other === "" || other === own,
      declarers: ["class", "interface", "enum", "trait", "function", "const"],
      fileOf: (name) => name,
    },
    submodule: (module, name) => `${module}\\${name}`,
    isPrivate: isMarkedPrivate,
    isPublic: (_, declaration) => !declaration.has("protected"),
    synthesised: /\bfunction __(?:call|callStatic|get)\(/,
  },
  names: NAMES,
  calls: { constructorName: "__construct", dropsSurplus: true, isUntyped: true },
  slips: { not: "!", operators: { "===": ["!=="], "!==": ["==="], "<": ["==="], ">": ["==="], "=": ["==="] } },
  operations: { ".": "+", ".=": "+=", "<>": "!=" },
};
