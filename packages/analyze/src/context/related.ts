import { posix } from "node:path";
import { functionAt, functionsOf, type LineRange, type Source } from "@ocrl/code";
import type { Unit } from "../unit.ts";
import type { Codebase } from "./codebase.ts";

export interface Related extends LineRange {
  source: Source;
  relation: "definition" | "caller" | "similar";
}

const MAX_FILES = 30;
const MAX_CALLERS = 3;

/** The definitions of what a unit calls, then the callers of its function, in files that imports link to its own. */
export async function relatedByName({ file, changed, first }: Unit, codebase: Codebase): Promise<Related[]> {
  const home = file.after;
  const own = functionAt(home, first);
  const code = changed.map((line) => home.lines[line - 1]).join("");
  const called = new Set(code.match(/(?<![\w$])[A-Za-z_$][\w$]{2,}(?=\()/g)?.filter((name) => name !== own?.name));
  const paths = await codebase.filesWith([...called, ...(own?.name ? [own.name] : [])]);
  const nearest = paths
    .filter((path) => posix.extname(path) === posix.extname(home.path))
    .sort((a, b) => Number(isLinked(home, b)) - Number(isLinked(home, a)));
  const sources = await codebase.read(nearest.slice(0, MAX_FILES));

  const definitions = sources
    .filter((source) => isLinked(home, source.path))
    .flatMap((source) =>
      functionsOf(source)
        .filter(({ name }) => name !== undefined && called.has(name))
        .map(({ top, last }): Related => ({ source, first: top, last, relation: "definition" })),
    );
  const callers = sources
    .filter((source) => own?.name && isLinked(source, home.path))
    .flatMap((source) =>
      source.lines.flatMap((text, index): Related[] => {
        const isCall = text.includes(`${own?.name}(`) && functionAt(source, index + 1)?.name !== own?.name;
        return isCall ? [{ source, first: Math.max(index, 1), last: index + 2, relation: "caller" }] : [];
      }),
    );
  return [...definitions, ...callers.slice(0, MAX_CALLERS)];
}

/** A file sees its own folder, and any file or folder that one of its imports names. */
function isLinked(from: Source, path: string): boolean {
  const { dir, name } = posix.parse(path);
  if (dir === posix.parse(from.path).dir) return true;
  return from.lines.some(
    (line) =>
      /\b(import|from|require|include|use)\b|^\s*"[\w./-]+"\s*$/.test(line) &&
      line.split(/[^\w-]+/).some((word) => word === name || (dir !== "" && word === posix.basename(dir))),
  );
}
