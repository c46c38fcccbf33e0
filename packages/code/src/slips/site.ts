import type { SgNode } from "@ast-grep/napi";
import type { Language, SlipSyntax } from "../languages/language.ts";
import type { Variable } from "../scopes.ts";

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

/** A node in which a slip may lie, with what is known around it. */
export interface Site {
  node: SgNode;
  parent: SgNode;
  kind: string;
  parentKind: string;
  start: number;
  end: number;
  /** Of the whole file. */
  fileText: string;
  language: Language;
  syntax: SlipSyntax;
  variables: readonly Variable[];
  /** Where a word stands in the file. */
  offsetsOf(word: string): number[];
}

export function replacing(site: Site, kind: SlipKind, texts: Iterable<string>): Neighbour[] {
  return [...new Set(texts)].map((text) => ({ kind, start: site.start, end: site.end, text }));
}

export function textOf({ fileText, start, end }: Site): string {
  return fileText.slice(start, end);
}

export function isField({ node, parent }: Site, ...fields: string[]): boolean {
  return fields.some((field) => parent.field(field)?.id() === node.id());
}

export function isArgument({ parentKind }: Site): boolean {
  return parentKind === "arguments" || parentKind === "argument_list";
}

export function isCalled({ fileText, end }: Site): boolean {
  return fileText[end] === "(";
}

/** The operator of a node with two operands. */
export function operatorOf(node: SgNode, syntax: SlipSyntax): string | undefined {
  return syntax.operation.includes(String(node.kind())) ? node.child(1)?.text() : undefined;
}
