import { type Edit, splitLines, withoutLineEnd } from "@ocrl/contracts";
import type { Style } from "./editorconfig.ts";

const DEFAULT_TAB_WIDTH = 4;

/** Gives the lines that an edit writes the file's line ends and the project's style. Lines that it keeps stay. */
export function restyled(edit: Edit, style: Style, excerpt = ""): Edit {
  const before = splitLines(edit.expected).map(withoutLineEnd);
  const kept = new Set(before);
  const indents = before.map(indentOf);
  // Half-converted indentation is worse than either kind, and in some languages it changes the meaning.
  const mayIndent = !indents.some((indent) => indent.startsWith(style.indent_style === "tab" ? " " : "\t"));
  const lines = splitLines(edit.replacement)
    .map(withoutLineEnd)
    .map((line) => {
      if (kept.has(line)) return line;
      const indent = indentOf(line);
      const text = mayIndent && !indents.includes(indent) ? converted(indent, style) + line.slice(indent.length) : line;
      return style.trim_trailing_whitespace === "true" ? text.trimEnd() : text;
    });
  const lineEnd = lineEndOf(edit.expected) ?? lineEndOf(excerpt) ?? (style.end_of_line === "crlf" ? "\r\n" : "\n");
  const isEnded =
    edit.expected.endsWith("\n") || edit.replacement.endsWith("\n") || style.insert_final_newline === "true";
  return { ...edit, replacement: lines.join(lineEnd) + (isEnded && lines.length > 0 ? lineEnd : "") };
}

export function lineEndOf(text: string): string | undefined {
  return /\r?\n/.exec(text)?.[0];
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

function converted(indent: string, { indent_style, indent_size, tab_width }: Style): string {
  const widthOf = (...values: (string | undefined)[]): string =>
    " ".repeat(values.map(Number).find((width) => width >= 1 && width <= 16) ?? DEFAULT_TAB_WIDTH);
  if (indent_style === "tab") return indent.replaceAll(widthOf(tab_width, indent_size), "\t");
  return indent_style === "space" ? indent.replaceAll("\t", widthOf(indent_size, tab_width)) : indent;
}
