import type { Node } from "@ocrl/languages";
import { isReference } from "../facts/variables.ts";
import { holderAs } from "../nodes.ts";

export type SlipKind =
  | "boundary"
  | "direction"
  | "equality"
  | "relation"
  | "logic"
  | "arithmetic"
  | "assignment"
  | "negation"
  | "number"
  | "setting"
  | "offset"
  | "boolean"
  | "opposite"
  | "variable"
  | "member"
  | "order";

/** One edit of whole lexemes, within a line: the code that a slip of some kind would have been meant as. */
export interface Neighbour {
  kind: SlipKind;
  /** Offsets in the file. */
  start: number;
  end: number;
  text: string;
  /** The edit gives a variable its only use (1), or takes that away (-1). */
  usage?: number;
}

export function replacing({ start, end }: Node, kind: SlipKind, texts: Iterable<string>): Neighbour[] {
  return [...new Set(texts)].map((text) => ({ kind, start, end, text }));
}

export function isArgument(node: Node): boolean {
  return holderAs(node, "arguments")?.role === "call";
}

export function isCalled({ tree, end }: Node): boolean {
  return tree.text[end] === "(";
}

/** Whether it is a name, a member or a call: a value that stands by itself. */
export function isAtom(node: Node): boolean {
  return isReference(node) || node.role === "member" || node.role === "call";
}
