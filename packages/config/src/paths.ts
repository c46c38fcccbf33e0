import { isAbsolute, relative, sep } from "node:path";

/** The folders that hold a path of the project, from the root inwards, each with its final slash. */
export function foldersOf(path: string): string[] {
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}

/** The path from `folder`, with forward slashes, or `undefined` when it lies outside. */
export function pathInside(folder: string, path: string): string | undefined {
  const parts = relative(folder, path);
  return isAbsolute(parts) || parts.split(sep)[0] === ".." ? undefined : parts.replaceAll(sep, "/");
}
