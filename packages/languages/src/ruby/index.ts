import { dirname, join } from "node:path/posix";
import type { Language } from "../language.ts";
import { nearest } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

export const ruby: Language = {
  id: "ruby",
  title: "Ruby",
  family: "ruby",
  extensions: [".rb", ".rake"],
  syntax: checkSyntax,
  interpreters: ["ruby"],
  grammar: { name: "ruby", package: "@ast-grep/lang-ruby", nodes: NODES, lateBody: "body_statement" },
  platforms: [["Gemfile", "Ruby"]],
  lineComment: "#",
  testMarker: /\b(?:RSpec|Minitest|TestCase)\b|^ {0,20}(?:describe|it|test) ["'A-Z]/m,
  scopes: { unit: "function", declaresByAssignment: true, closuresAssignOutward: true, impliesSelf: true },
  modules: {
    importsIn(node) {
      const [path] = node.parts("arguments");
      if (path?.role !== "string") return [];
      return [{ node, module: node.name === "require" ? path.name : `./${path.name}`, name: "*" }];
    },
    locate(module, from, files) {
      const file = module.replace(/(?:\.rb)?$/, ".rb");
      if (!module.startsWith(".")) return nearest(files.endingWith(`lib/${file}`), from);
      return [join(dirname(from), file)].filter((path) => files.has(path));
    },
    // Every constant is global, and Rails loads its file by its name.
    namespaces: {
      of: () => "",
      declarers: ["class", "module", "def"],
      fileOf: (name) => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase(),
    },
    synthesised: /\b(?:method_missing|define_method|delegate|alias_method|attr_(?:reader|accessor))\b/,
  },
  names: NAMES,
  calls: {
    constructorName: "initialize",
    constructedBy: "new",
    passesBlocks: true,
    omitsBrackets: true,
    bundlesKeywords: true,
    isUntyped: true,
  },
  slips: { not: "!", operators: { and: ["or"], or: ["and"], "..": ["..."], "...": [".."] } },
  hasImplicitResults: true,
};
