import { grammarOf } from "../shared/modules.ts";
import type { GrammarNode } from "../tree/grammar-node.ts";
import type { Node } from "../tree/node.ts";
import { MODULES } from "./modules.ts";

/** What `exports` is given here cannot be listed. */
const OPEN_EXPORTS = /\bexport\s*=|\bdeclare\s+(?:module|global)\b|\bexports\s*[[,)]|=\s*(?:module\.)?exports\b(?!\.)/;

const lists = new WeakMap<Node, Set<string> | undefined>();

/** A star is not followed here. */
export function mayExport(root: Node, name: string, path: string): boolean {
  if (!lists.has(root)) lists.set(root, exportsOf(grammarOf(root)));
  // A file of declarations exports them all.
  return (lists.get(root)?.has(name) ?? true) || (/\.d\.[cm]?ts$/.test(path) && root.tree.text.includes(name));
}

/** Absent where they cannot be listed. An empty file waits for a build to fill it. */
function exportsOf(root: GrammarNode): Set<string> | undefined {
  const { text } = root.tree;
  if (OPEN_EXPORTS.test(text) || root.children.length === 0) return undefined;
  const statements = root.select(":export_statement");
  if (statements.length > 0) return /\bmodule\.exports\b/.test(text) ? undefined : new Set(statements.flatMap(namesIn));
  const wholes = root.children.filter((one) => one.part("value")?.part("target")?.text === "module.exports");
  const isListed = (statement: GrammarNode) => {
    const value = statement.part("value")?.part("value");
    return value?.role === "object" && value.children.every((one) => /^[\w$'"]/.test(one.text));
  };
  const isPlain = wholes.length === (text.match(/\bexports\s*=(?!=)/g)?.length ?? 0) && wholes.every(isListed);
  if (!isPlain || /\bdefine\(|\bmodule\[/.test(text)) return undefined;
  return new Set([
    "default",
    ...(text.match(/(?<=\bexports\.)[\w$]+/g) ?? []),
    ...wholes.flatMap((statement) => MODULES.exportsIn?.(statement) ?? []).map(({ name }) => name),
  ]);
}

function namesIn(statement: GrammarNode): string[] {
  if (/^(?:@[\s\S]*?\s)?export\s+default\b/.test(statement.text)) return ["default"];
  const declaration = statement.get("declaration");
  const inner = declaration?.is("ambient_declaration") ? declaration.get("0") : declaration;
  const names = inner
    ? inner.select("name|:variable_declarator/name|0")
    : statement.select(":export_clause/*|:namespace_export").map((one) => one.get("alias|name|0") ?? one);
  return names.flatMap(({ name, text }) => [name, ...text.split(/[^\p{L}\p{N}_$]+/u)]);
}
