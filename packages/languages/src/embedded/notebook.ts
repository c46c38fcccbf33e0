import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Embedded } from "./embedded.ts";

/** The code cells of a Jupyter notebook, as one Python file. */
export function cellsOfNotebook(text: string): Embedded | undefined {
  const root = parseTree(text.replace(/^\uFEFF/, " "));
  const at = (node: Node | undefined, ...path: string[]) => node && findNodeAtLocation(node, path);
  const language = at(root, "metadata", "kernelspec", "language") ?? at(root, "metadata", "language_info", "name");
  if (language && !/^python/i.test(language.value)) return undefined;
  const regions: Embedded["regions"] = [];
  let code = "";
  for (const cell of at(root, "cells")?.children ?? []) {
    const source = at(cell, "source");
    const strings = (source?.children ?? (source ? [source] : [])).filter(({ type }) => type === "string");
    // A cell magic, such as `%%bash`, makes the cell another language.
    if (at(cell, "cell_type")?.value !== "code" || /^%%(?!time|capture)/.test(strings[0]?.value ?? "")) continue;
    let isContinued = false;
    for (const { offset, length, value } of strings) {
      const line = (value as string).replace(/^([ \t]*)[%!].*/gm, "$10");
      // The opening quote makes room for a line feed, so that the indentation is the code's own.
      code += `${" ".repeat(offset - code.length)}${isContinued ? " " : "\n"}${line.replace(/\\\n$/, " ")}`;
      isContinued = line.endsWith("\\\n");
      regions.push({ start: offset, end: offset + length });
    }
  }
  return regions.length > 0 ? { extension: ".py", code: `${code}\n`, regions, isEscaped: true } : undefined;
}
