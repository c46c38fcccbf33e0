import { dirname } from "node:path/posix";
import type { Import } from "../language.ts";
import type { GrammarNode } from "../tree/grammar-node.ts";
import type { Node } from "../tree/node.ts";

/** Inside a language's folder, a node may be asked for its kind and its fields. */
export function grammarOf(node: Node): GrammarNode {
  return node as GrammarNode;
}

/** An import of the last name of a path such as `a.b.C`, or of all its members. */
export function importOfPath(node: Node, path: string, separator: string, alias?: string): Import {
  const names = path.replace(/\s/g, "").split(separator).filter(Boolean);
  const name = names.pop() ?? "";
  return { node, module: names.join(separator), name, ...(name !== "*" && { local: alias ?? name }) };
}

/** Of several files that one name may mean, those that share the most folders with `from`. */
export function nearest(paths: readonly string[], from: string): string[] {
  const folders = dirname(from).split("/");
  const shared = paths.map((path) => path.split("/").findIndex((folder, index) => folder !== folders[index]));
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return paths.filter((_, index) => shared[index] === most);
}

/** The folders that hold a path, innermost first. The last is the root, `.`. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === "." || folder === "/" ? ["."] : [folder, ...foldersAbove(folder)];
}

/** `join` for a folder in normal form and a plain name, at a small part of its cost. */
export function pathIn(folder: string, name: string): string {
  return folder === "." || folder === "" ? name : `${folder}/${name}`;
}

export function isMarkedPrivate(declaration: Node): boolean {
  return declaration.has("private");
}

/** A member of an interface is public without the word. */
export function isMarkedPublic(_: string, declaration: Node): boolean {
  return declaration.has("public") || (declaration.scope?.has("interface") ?? false);
}
