import { dirname, join } from "node:path/posix";
import type { Import, Language, ModuleRules } from "../language.ts";
import { foldersAbove, grammarOf, nearest } from "../shared/modules.ts";
import { NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

const modules: ModuleRules = {
  importsIn(statement) {
    const node = grammarOf(statement);
    const from = node.is("future_import_statement") ? "__future__" : node.get("module_name")?.text;
    if (from && node.get(":wildcard_import")) return [{ node, module: from, name: "*" }];
    return node.select("name").map((item): Import => {
      const [name, alias] = [(item.get("name") ?? item).text, item.get("alias")?.text];
      if (from) return { node: item, module: from, name, local: alias ?? name };
      // `import a.b` gives the name `a` alone.
      const module = alias ? name : (name.split(".")[0] as string);
      return { node: item, module, local: alias ?? module };
    });
  },

  requiredBy(call) {
    const [module] = /^(?:__import__|import_module)$/.test(call.name) ? call.parts("arguments") : [];
    // `__import__("a.b")` gives `a`, and a formatted name is not known.
    return module?.role === "string" && /^\w+$/.test(module.name) ? module.name : undefined;
  },

  locate(module, from, files) {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const path = module.slice(dots).replaceAll(".", "/");
    const inside = (folder: string) =>
      [...(path ? [`${path}.py`, `${path}.pyi`] : []), join(path, "__init__.py")].map((name) => join(folder, name));
    const exists = (candidate: string) => files.has(candidate);
    if (dots > 0)
      return inside(join(dirname(from), "../".repeat(dots - 1)))
        .filter(exists)
        .slice(0, 1);
    // A name is looked up from a folder that is no package itself.
    const roots = foldersAbove(from).filter((folder) => !exists(join(folder, "__init__.py")));
    const found = [...roots, ".", ...roots.flatMap((root) => [join(root, "src"), join(root, "lib")])]
      .flatMap(inside)
      .find(exists);
    if (found) return [found];
    // One word alone is as likely to name a library.
    return path.includes("/")
      ? nearest(
          inside(".").flatMap((suffix) => files.endingWith(suffix)),
          from,
        )
      : [];
  },

  isPublic: (name) => !name.startsWith("_") || name === "__init__",
  submodule: (module, name) => (module.endsWith(".") ? module + name : `${module}.${name}`),
  synthesised: /\bdef __getattr__\(|\bsetattr\((?:cls|self)\b|\bglobals\(\)/,
};

export const python: Language = {
  id: "python",
  title: "Python",
  family: "python",
  extensions: [".py", ".pyi"],
  syntax: checkSyntax,
  interpreters: ["python", "pypy", "uv"],
  grammar: { name: "python", package: "@ast-grep/lang-python", nodes: NODES },
  platforms: [["pyproject.toml", "Python"]],
  lineComment: "#",
  testMarker: /\b(?:def test|(?:import|from) (?:pytest|unittest))|TestCase\)/,
  scopes: { unit: "function", declaresByAssignment: true },
  modules,
  names: NAMES,
  calls: { constructorName: "__init__", takesSelf: true, evaluatesKeys: true, isUntyped: true },
  slips: {
    not: "not ",
    operators: {
      and: ["or"],
      or: ["and"],
      in: ["not in"],
      "not in": ["in"],
      is: ["is not"],
      "is not": ["is"],
      "//": ["%", "*", "/"],
      "%": ["//"],
      "/": ["//"],
      "-=": ["//="],
      "//=": ["%=", "*="],
      "*": ["**"],
      "**": ["*"],
    },
  },
};
