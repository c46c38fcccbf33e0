import { descendantsOf, holderOf, libraryList, usesOf, variableOf } from "@ocrl/code";

// Each of these gives code that means the same, or the code itself if it has nothing to rewrite.

const nodesOf = (source) => descendantsOf(source.facts.root, undefined, ({ role }) => role !== "import");
const isInString = (node) => node !== undefined && (node.role === "string" || isInString(node.parent));

function edited({ text }, edits) {
  const unique = [...new Map(edits.map((edit) => [edit.start, edit])).values()].sort((a, b) => b.start - a.start);
  return unique.reduce((code, { start, end = start, insert }) => code.slice(0, start) + insert + code.slice(end), text);
}

export function reindent({ text }, random) {
  const widths = [...new Set(text.match(/^[ \t]*(?=\S)/gm))].sort((a, b) => a.length - b.length);
  const unit = ["\t", " ", "  ", "    ", "        "][Math.floor(random() * 5)];
  return text.replace(/^[ \t]*(?=\S)/gm, (width) => unit.repeat(widths.indexOf(width)));
}

/** Breaks lines before arguments and after opening braces, and puts spaces around operators. */
export function reformat(source, random) {
  const edits = nodesOf(source)
    .filter((node) => !isInString(node))
    .flatMap((node) => {
      if (node.role === "block" && node.text.startsWith("{")) return { start: node.start + 1, insert: "\n" };
      if (node.role === "binary" && node.part("right")) return { start: node.part("right").outer.start, insert: "  " };
      const starts = node.role === "call" ? node.parts("arguments").map(({ outer }) => outer.start) : [];
      const isBracketed = source.text[starts[0] - 1] === "(" && node.text.endsWith(")");
      return isBracketed ? starts.map((start) => ({ start, insert: "\n      " })) : [];
    });
  return edited(
    source,
    edits.filter(() => random() < 0.7),
  );
}

/** `rename` gets a local variable's name. One that is also a key, or stands in a format string, keeps it. */
export function renameLocals(source, rename) {
  const isFixed = (use) => use.parent.role === "object" || holderOf(use)?.part("key") === use;
  const edits = nodesOf(source).flatMap((node) => {
    const variable = variableOf(node);
    if (variable?.identifier !== node || variable.role !== "variable" || !variable.isLocal) return [];
    const uses = usesOf(node);
    // A name that hides one of the file's is no longer the same code under another name.
    if (
      uses.some(isFixed) ||
      source.facts.topLevelNames.has(node.name) ||
      (source.language.placeholder && source.text.includes(`{${node.name}}`))
    )
      return [];
    const insert = node.text.replace(/\w+/, rename);
    return uses.map(({ start, end }) => ({
      start,
      end,
      insert: source.text[start] === "$" ? insert : insert.replace("$", ""),
    }));
  });
  return edited(source, edits);
}

const IMPORTS = {
  python: [
    (module, alias) => `import ${module} as ${alias}`,
    (module, alias, name) => `from ${module} import ${name} as ${alias}`,
  ],
  javascript: [
    (module, alias) => `import * as ${alias} from "${module}";`,
    (module, alias, name) => `import { ${name} as ${alias} } from "${module}";`,
    (module, alias) => `const ${alias} = require("${module}");`,
    (module, alias, name) => `const { ${name}: ${alias} } = require("${module}");`,
  ],
  go: [(module, alias) => `import ${alias} "${module}"`],
  rust: [
    (module, alias) => `use ${module} as ${alias};`,
    (module, alias, name) => `use ${module}::${name} as ${alias};`,
  ],
};

/** Imports each library's module that the code uses, or the member that it uses, under another name. */
export function aliasImports(source, random) {
  const forms = IMPORTS[source.language.family] ?? [];
  const modules = libraryList("modules", source.language);
  const imports = [];
  const edits = nodesOf(source).flatMap((node) => {
    const object = node.role === "member" ? node.part("object") : undefined;
    if (forms.length === 0 || object?.role !== "identifier" || variableOf(object) || !modules.hasText(object.name))
      return [];
    const form = forms[Math.floor(random() * forms.length)];
    const insert = `alias${imports.length}`;
    imports.push(`${form(object.name, insert, node.name)}\n`);
    return { start: node.start, end: form.length === 3 ? node.end : object.end, insert };
  });
  const code = edited(source, edits);
  const top = /^package .*\n/.exec(code)?.[0].length ?? 0;
  return code.slice(0, top) + imports.join("") + code.slice(top);
}
