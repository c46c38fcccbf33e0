import { type LineRange, linesOf, type SgNode } from "@ocrl/code";
import type { Outline } from "./outline.ts";
import { type Signature, signatureOf } from "./parameters.ts";

/** A function, type or value that a file declares at its top level, or as a member of a type. */
export class Definition {
  /** A constructor goes by its class's name, which is how it is called. */
  readonly name: string;
  /** The type that it is a member of. */
  readonly owner: string | undefined;
  readonly isFunction: boolean;
  /** Where it is named and its parameters are listed. */
  readonly header: LineRange;
  #signature: Signature | undefined;

  constructor(
    readonly outline: Outline,
    private readonly node: SgNode,
    nameNode: SgNode,
    private readonly ownerNode: SgNode | undefined,
  ) {
    const owner = ownerName(node, ownerNode);
    const name = nameNode.text();
    const isConstructor = owner !== undefined && (name === outline.dialect.constructorName || name === owner);
    this.name = isConstructor ? owner : name;
    this.owner = isConstructor ? undefined : owner;
    this.isFunction = outline.functionKinds.includes(String(node.kind()));
    const { first } = linesOf(nameNode);
    const body = this.isFunction ? node.field("body")?.prev() : undefined;
    this.header = { first, last: body ? Math.max(linesOf(body).last, first) : first };
  }

  /** Tells apart the definitions of one file, overloads aside. */
  get key(): string {
    return this.owner ? `${this.owner}.${this.name}` : this.name;
  }

  get body(): string {
    return this.node.field("body")?.text() ?? "";
  }

  get isPrivate(): boolean {
    return this.outline.dialect.private?.test(headOf(this.node)) ?? false;
  }

  get mayInherit(): boolean {
    return this.ownerNode !== undefined && (this.outline.dialect.inherits?.test(headOf(this.ownerNode)) ?? false);
  }

  /** Whether only some builds have it, as they do a stand-in for something that their system lacks. */
  get isConditional(): boolean {
    const parent = this.node.parent();
    const isIncludeGuard = /_H_*$|INCLUDED/.test(parent?.field("name")?.text() ?? "");
    return /^preproc_(if|el)/.test(String(parent?.kind())) && !isIncludeGuard;
  }

  /** A decorator may supply or consume arguments. */
  get decorators(): string {
    const siblings = this.node.parent()?.is("decorated_definition") ? this.node.prevAll() : [];
    return siblings.map((decorator) => decorator.text()).join();
  }

  get signature(): Signature | undefined {
    this.#signature ??= this.#readSignature();
    return this.#signature;
  }

  #readSignature(): Signature | undefined {
    const isBound = this.ownerNode !== undefined && !this.decorators.includes("@staticmethod");
    // The type of the variable that holds a function overrules the function's own parameters.
    const isTyped = Boolean(this.node.parent()?.field("value") && this.node.parent()?.field("type"));
    return this.isFunction && !isTyped
      ? signatureOf(this.node, Boolean(this.outline.dialect.takesSelf) && isBound)
      : undefined;
  }
}

/** The name of the type around a node, or of the one that a Go method is declared on. */
export function ownerName(node: SgNode, ownerNode: SgNode | undefined): string | undefined {
  const type = ownerNode ? (ownerNode.field("name") ?? ownerNode.field("type")) : node.field("receiver");
  return type ? /([\w$]+)\W*$/.exec(type.text().replace(/[<[].*/s, ""))?.[1] : undefined;
}

/** The text of a declaration up to its body. */
export function headOf(node: SgNode): string {
  const body = node.field("body");
  return node.text().slice(0, body ? body.range().start.index - node.range().start.index : undefined);
}
