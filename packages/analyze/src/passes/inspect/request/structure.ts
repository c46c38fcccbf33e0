// The shape of a file, from its outline where there is one, and else from its indentation.
import { functionAt, type LineRange, type Source } from "@ocrl/code";

const FUNCTION_HEAD = /^\s*(?:[\w@-]+ ){0,4}(?:def|defp|fn|fun|func|function|sub|proc)\s|^\s*[\w:-]+\s?\(\)\s?\{/;
/** A line that ends a block stands at the level of the line that began it. */
const CLOSER = /^\s*(?:[)\]}]|<\/|end\b|fi\b|done\b|esac\b|\{\s*$)/;
const MAX_HEAD_LENGTH = 300;

const parents = new WeakMap<Source, number[]>();

/** The function that a line is in, with the comments above it. */
export function functionAround(source: Source, line: number): LineRange | undefined {
  const outline = functionAt(source, line);
  if (outline) return { first: outline.top, last: outline.last };
  const head = [...headsOf(source, line), line].find((each) =>
    FUNCTION_HEAD.test(source.lines[each - 1]?.slice(0, MAX_HEAD_LENGTH) ?? ""),
  );
  return head === undefined ? undefined : blockFrom(source, head);
}

/** A line and all that is indented under it. */
function blockFrom(source: Source, first: number): LineRange {
  const level = indentOf(source.lines[first - 1] ?? "");
  let last = first;
  for (let line = first + 1; line <= source.lines.length; line++) {
    const text = source.lines[line - 1] ?? "";
    if (text.trim() === "") continue;
    if (indentOf(text) < level || (indentOf(text) === level && !CLOSER.test(text))) break;
    last = line;
  }
  return { first, last };
}

/** The lines that open the blocks around a line, the outermost first. */
export function headsOf(source: Source, line: number): number[] {
  const parentOf = parents.get(source) ?? parentsIn(source);
  parents.set(source, parentOf);
  const heads: number[] = [];
  for (let head = parentOf[line]; head; head = parentOf[head]) heads.unshift(head);
  return heads;
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function linesIn({ first, last }: LineRange): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function parentsIn({ lines }: Source): number[] {
  const open: { line: number; level: number }[] = [];
  return [
    0,
    ...lines.map((text, index) => {
      if (text.trim() === "" || CLOSER.test(text)) return open.at(-1)?.line ?? 0;
      const level = indentOf(text);
      while ((open.at(-1)?.level ?? -1) >= level) open.pop();
      open.push({ line: index + 1, level });
      return open.at(-2)?.line ?? 0;
    }),
  ];
}
