import type { Tree } from "../tree/node.ts";

/** Why a text is not valid, and where. */
export interface SyntaxFault {
  offset: number;
  kind: "parser" | "unclosed" | "unopened" | "missing" | "output";
  /** For `parser`, its own words. Otherwise the token. */
  text: string;
  /** A macro, a template or a newer version of the language could still make it valid. */
  isUnsure?: boolean;
}

export interface SyntaxInput {
  path: string;
  text: string;
  /** The grammar's reading of the text. It is at hand anyway, and tells whether a slow parser is worth loading. */
  tree: Tree;
}

/** Gives the first fault. Throws a `RangeError` for code that is nested more deeply than its parser can follow. */
export type SyntaxCheck = (input: SyntaxInput) => Promise<SyntaxFault | undefined>;

/** Lines and columns count from 1. */
export function offsetAt(text: string, line: number, column = 1): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf("\n", start) + 1 || text.length;
  return Math.min(start + column - 1, text.length);
}

/** The whole line that an offset is on, without its line feed. */
export function lineAround(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(text.slice(0, offset).lastIndexOf("\n") + 1, end < 0 ? undefined : end);
}
