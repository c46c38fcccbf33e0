import type { FileChange } from "@ocrl/code";
import { hasLine, type LostKey, lostFrom, pattern } from "./lost-key.ts";
import { isTemplate, matchesIn } from "./readers.ts";

/** The ids that a page's elements lost, and that a script goes on to use with no check. */
export function lostElementIds(file: FileChange): LostKey[] {
  const { path, added, after } = file;
  if (!isTemplate(path) && !/\.[jt]sx$/.test(path)) return [];
  // An id that is now put together may come out the same.
  if ([...added].some((line) => /(?::id=|\bid=(?:\{|"[^"]*[{<]))/.test(after.lines[line - 1] ?? ""))) return [];
  return lostFrom(file, (source) => matchesIn(source, /\sid=["']([\w-]+)["']/g).map(({ match }) => match[1] ?? "")).map(
    (name) => {
      const read = pattern`(?:getElementById\(["']|querySelector\(["']#)${name}["']\)`;
      const quoted = pattern`(?<!for=)["'\x60]${name}["'\x60]`;
      return {
        kind: "element",
        file,
        name,
        word: name,
        isReadBy(text, source, line) {
          const isChecked = /\bif\b|\?\.|&&/.test(
            source.slice({ first: line, last: line + (/^\s*(?:const|let|var) /.test(text) ? 2 : 0) }),
          );
          return read.test(text) && !isChecked;
        },
        mayBeDefinedIn: (source) => hasLine(source, name, (text) => quoted.test(text) && !read.test(text)),
      };
    },
  );
}
