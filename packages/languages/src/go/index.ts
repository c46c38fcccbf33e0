import { dirname, join } from "node:path/posix";
import type { Import, Language, ModuleRules } from "../language.ts";
import { foldersAbove, grammarOf } from "../shared/modules.ts";
import { folderOf, NAMES } from "./names.ts";
import { NODES } from "./nodes.ts";
import { checkSyntax } from "./syntax.ts";

const modules: ModuleRules = {
  importsIn: (statement) =>
    grammarOf(statement)
      .select(":import_spec|:import_spec_list/*")
      .map((node): Import => {
        const module = (node.get("path")?.name ?? "").replace(/[/.]v\d+$/, "");
        const local = node.get("name")?.text ?? module.split(/[/-]/).at(-1);
        return local === "." ? { node, module, name: "*" } : { node, module, local };
      }),

  spreadsTypes: true,
  isPublic: (name) => /^\p{Lu}/u.test(name),
  namespaces: {
    of: dirname,
    ofPath: dirname,
    folderOf,
    mayDeclare: (text, name) =>
      new RegExp(
        `^(?:func (?:\\(.*?\\) )?|\\s*(?:(?:type|var|const) )?(?:\\w+, *)*)${name.replace(/\W/g, ".")}(?![\\w.])`,
        "m",
      ).test(text),
    isImportedAs(folder, module, files) {
      const root = foldersAbove(join(folder, "file")).find((above) => files.has(join(above, "go.mod")));
      const name = root && /^module\s+(\S+)/m.exec(files.text(join(root, "go.mod")) ?? "")?.[1];
      // With no go.mod at hand, an import is the module's unknown name and then the folder.
      if (!root || !name) return module.endsWith(`/${folder}`);
      return module === join(name, root === "." ? folder : folder.slice(root.length)).replace(/\/v\d+$/, "");
    },
  },
};

export const go: Language = {
  id: "go",
  title: "Go",
  family: "go",
  extensions: [".go"],
  syntax: checkSyntax,
  grammar: { name: "go", package: "@ast-grep/lang-go", nodes: NODES, patternContext: "func _() {\n$PATTERN\n}" },
  platforms: [["go.mod", "Go"]],
  lineComment: "//",
  testMarker: /"testing"/,
  scopes: { unit: "block" },
  modules,
  names: NAMES,
  calls: { namesReceiver: true },
  slips: { not: "!" },
};
