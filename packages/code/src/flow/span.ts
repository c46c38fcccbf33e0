import type { SgNode } from "@ast-grep/napi";

/** Offsets into a text, the end exclusive. */
export interface Extent {
  start: number;
  end: number;
}

/** A syntax node that remembers what it was asked, as every question to ast-grep crosses into native code. */
export class Span implements Extent {
  readonly start: number;
  readonly end: number;
  #fields: Map<string, Span | undefined> | undefined;
  #kind: string | undefined;
  #children: Span[] | undefined;

  constructor(readonly node: SgNode) {
    const { start, end } = node.range();
    this.start = start.index;
    this.end = end.index;
  }

  get kind(): string {
    this.#kind ??= String(this.node.kind());
    return this.#kind;
  }

  /** The named ones, less comments. */
  get children(): Span[] {
    this.#children ??= this.node
      .namedChildren()
      .map((child) => new Span(child))
      .filter(({ kind }) => !kind.endsWith("comment"));
    return this.#children;
  }

  /** The first of the fields that it has. Grammars give one part different names. */
  field(...names: string[]): Span | undefined {
    for (const name of names) {
      this.#fields ??= new Map();
      if (!this.#fields.has(name)) {
        const node = this.node.field(name);
        this.#fields.set(name, node ? new Span(node) : undefined);
      }
      const field = this.#fields.get(name);
      if (field) return field;
    }
    return undefined;
  }
}

export function covers(outer: Extent, inner: Extent): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
