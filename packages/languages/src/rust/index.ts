import { dirname, join } from "node:path/posix";
import type { Import, Language, ModuleRules } from "../language.ts";
import { foldersAbove, grammarOf, importOfPath } from "../shared/modules.ts";
import { around } from "../shared/names.ts";
import type { GrammarNode } from "../tree/grammar-node.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

const MAX_NESTING = 20;

const modules: ModuleRules = {
  importsIn(statement) {
    const node = grammarOf(statement);
    const name = node.get("name")?.text;
    return name
      ? [{ node, module: `self::${name}`, local: name }]
      : node.select("argument").flatMap((tree) => usesIn(tree, "", 0));
  },

  locate(module, from, files) {
    // Each program in `bin` is a crate of its own.
    if (module.startsWith("crate") && /(?:^|\/)src\/bin\//.test(from)) return [];
    const own = from.replace(/(?:(?:^|\/)(?:mod|lib|main))?\.rs$/, "") || ".";
    const crate = foldersAbove(from).find((folder) => /(?:^|\/)src$/.test(folder)) ?? dirname(from);
    const path = module.split("::").reduce((folder, name) => {
      if (name === "crate") return crate;
      return name === "self" ? folder : join(folder, name === "super" ? ".." : name);
    }, own);
    const candidates = [`${path}.rs`, ...["mod.rs", "lib.rs", "main.rs"].map((name) => join(path, name))];
    return candidates.filter((candidate) => files.has(candidate));
  },

  submodule: (module, name) => `${module}::${name}`,
  spreadsTypes: true,
  isPublic: (_, declaration) => declaration.has("pub") && !declaration.has("crate") && !declaration.has("super"),
  roots: ["crate", "super"],
};

/** Spreads `a::{b, c as d}` into one import for each name. */
function usesIn(node: GrammarNode, prefix: string, depth: number): Import[] {
  if (node.is("scoped_use_list", "use_list")) {
    const path = `${prefix}::${node.get("path")?.text ?? ""}`;
    const items = depth < MAX_NESTING ? node.select(node.is("use_list") ? "*" : "list/*") : [];
    return items.flatMap((item) => usesIn(item, path, depth + 1));
  }
  const written = `${prefix}::${(node.is("use_as_clause") ? node.get("path") : node)?.text}`.replace(/::self$/, "");
  // Above a module that is written inside a file is that file.
  const path = around(node, "mod_item") ? written.replace(/^:*super\b/, "self") : written;
  const found = importOfPath(node, path, "::", node.get("alias")?.text);
  return [found.module === "" ? { node, module: found.name ?? "", local: found.local } : found];
}

export const rust: Language = {
  id: "rust",
  title: "Rust",
  family: "rust",
  extensions: [".rs"],
  syntax: checkSyntax,
  grammar: { name: "rust", package: "@ast-grep/lang-rust", nodes: NODES },
  platforms: [["Cargo.toml", "Rust edition"]],
  lineComment: "//",
  testMarker: /#\[(?:\w+::)?(?:test|bench)\b|\bcriterion\b/,
  scopes: {
    unit: "block",
    shadows: true,
    // Web frameworks hand a handler its request in such wrappers. `std::path::Path` takes no type argument.
    customaryName: (parameter) =>
      /^(?:\w+::)*(?:Query|Path|Json|Form)</.test(parameter.part("type")?.text ?? "") ? "extractor" : undefined,
  },
  modules,
  names: NAMES,
  calls: {},
  slips: { not: "!", operators: { "..": ["..="], "..=": [".."] } },
  placeholder: /\{([a-z_]\w*)[:}]/g,
  hasImplicitResults: true,
};
