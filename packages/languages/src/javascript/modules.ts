import { dirname, join } from "node:path/posix";
import type { Import, ModuleRules, ProjectFiles } from "../language.ts";
import { foldersAbove, grammarOf, pathIn } from "../shared/modules.ts";
import type { GrammarNode } from "../tree/grammar-node.ts";
import type { Node } from "../tree/node.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue", ".svelte"];
const MAX_EXTENDS = 5;

interface Tsconfig {
  extends?: unknown;
  references?: unknown;
  compilerOptions?: { baseUrl?: unknown; paths?: unknown };
}

export const MODULES: ModuleRules = {
  importsIn(statement) {
    const node = grammarOf(statement);
    const module = node.get("source|:import_require_clause/source")?.name ?? "";
    const isExport = node.is("export_statement");
    const items = node.select(":import_clause/*|:export_clause,namespace_export,import_require_clause");
    if (items.length === 0) return [{ node, module, ...(isExport && { name: "*", isExport }) }];
    return items.flatMap((item): Import[] => {
      if (item.is("identifier")) return [{ node: item, module, name: "default", local: item.text }];
      if (!item.is("named_imports", "export_clause"))
        return [{ node: item, module, local: item.get("0")?.name, isExport }];
      return item.children.map((one) => ({
        node: one,
        module,
        name: one.get("name")?.name,
        local: one.get("alias|name")?.name,
        isExport,
      }));
    });
  },

  requiredBy(call) {
    const [first] = call.parts("arguments");
    return /^(?:require|import)$/.test(call.part("callee")?.text ?? "") && first?.role === "string"
      ? first.name
      : undefined;
  },

  exportsIn(statement) {
    const node = grammarOf(statement);
    if (node.is("export_statement") && !node.get("source")) {
      const value = node.get("value|declaration");
      if (value && /^export\s+default\b/.test(node.text)) return [{ name: "default", identifier: value, value }];
      return node.select(":export_clause/*").flatMap((one) => exportAs(one.get("alias|name"), one.get("name")));
    }
    const assignment = node.role === "statement" ? node.part("value") : undefined;
    const [target, value] = [assignment?.part("target"), assignment?.part("value")];
    if (!target || !value) return [];
    if (/^(?:module\.)?exports\.[\w$]+$/.test(target.text)) return exportAs(target.part("name"), value);
    if (target.text !== "module.exports") return [];
    if (value.role !== "object") return [{ name: "default", identifier: value, value }];
    return value.children.flatMap((entry) => exportAs(entry.get("key|name|."), entry.part("value") ?? entry));
  },

  locate(module, from, files) {
    if (module.startsWith("node:")) return [];
    const bases = module.startsWith(".") ? [join(dirname(from), module)] : aliasedPaths(module, from, files);
    for (const base of bases) {
      if (files.has(base)) return [base];
      // TypeScript names `a.ts` by what it compiles to.
      const stem = base.replace(/\.[cm]?jsx?$|\/$/, "");
      for (const path of [stem, pathIn(stem, "index")]) {
        const extension = EXTENSIONS.find((one) => files.has(path + one));
        if (extension) return [path + extension];
      }
    }
    return [];
  },

  isPrivate: (declaration) => declaration.has("private") || declaration.name.startsWith("#"),
  isPublic: (name, declaration) =>
    declaration.scope?.role === "class"
      ? !name.startsWith("_") && !declaration.has("protected")
      : [declaration.parent, declaration.parent?.parent].some((node) => node && grammarOf(node).is("export_statement")),
};

function exportAs(identifier: GrammarNode | undefined, value: Node | undefined) {
  return identifier?.name && value ? [{ name: identifier.name, identifier, value }] : [];
}

/** What the project's settings make of a name, and then what bundlers do by custom. */
export function aliasedPaths(module: string, from: string, files: ProjectFiles): string[] {
  const [, sign, rest = ""] = /^([@~]|\$lib)\/(.*)/.exec(module) ?? [];
  const roots = sign === "$lib" ? ["src/lib"] : sign ? ["src", "."] : [];
  return [
    ...declaredPaths(module, from, files),
    ...foldersAbove(from).flatMap((folder) => roots.map((root) => join(folder, root, rest))),
  ];
}

/** What the nearest tsconfig.json and package.json make of a name. */
export function declaredPaths(module: string, from: string, files: ProjectFiles): string[] {
  const above = (...names: string[]) =>
    foldersAbove(from).flatMap((folder) => names.map((name) => pathIn(folder, name)).filter((path) => files.has(path)));
  const [config] = above("tsconfig.json", "jsconfig.json");
  const [manifest] = module.startsWith("#") ? above("package.json") : [];
  return [
    ...(config ? configuredPaths(module, config, files, 0) : []),
    ...(manifest ? mapped(module, (files.json(manifest) as { imports?: unknown })?.imports, dirname(manifest)) : []),
  ];
}

function configuredPaths(module: string, path: string, files: ProjectFiles, depth: number): string[] {
  const { extends: parents, references, compilerOptions } = (files.json(path) ?? {}) as Tsconfig;
  const { baseUrl, paths } = compilerOptions ?? {};
  const base = join(dirname(path), typeof baseUrl === "string" ? baseUrl : ".");
  // One that only lists others, as Vite's does, leaves its paths to them.
  const listed = depth === 0 && Array.isArray(references) ? references.map((one) => one?.path) : [];
  const inherited = (depth < MAX_EXTENDS && !paths ? [parents, listed] : []).flat().flatMap((parent) => {
    if (typeof parent !== "string" || !parent.startsWith(".")) return [];
    return configuredPaths(module, join(dirname(path), parent.replace(/(?:\.json)?$/, ".json")), files, depth + 1);
  });
  return [...mapped(module, paths, base), ...inherited, ...(baseUrl ? [join(base, module)] : [])];
}

/** By a table such as `{ "@/*": ["src/*"] }`, the longest key first. */
function mapped(module: string, table: unknown, base: string): string[] {
  return Object.entries(table ?? {})
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([key, targets]) => {
      const [head = "", tail] = key.split("*");
      if (tail === undefined ? module !== key : !module.startsWith(head) || !module.endsWith(tail)) return [];
      const middle = module.slice(head.length, module.length - (tail?.length ?? 0));
      return [targets].flat().flatMap((to) => (typeof to === "string" ? join(base, to.split("*").join(middle)) : []));
    });
}
