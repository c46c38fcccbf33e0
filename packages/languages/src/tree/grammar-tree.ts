import type { SgNode } from "@ast-grep/napi";
import { countLeading } from "@ocrl/contracts";
import type { Grammar, Language } from "../language.ts";
import { GrammarNode, type Layout, type NodeSpec } from "./grammar-node.ts";
import { parseNative } from "./grammars.ts";
import { covers, type Extent, type Tree } from "./node.ts";

const ERROR = { kind: "ERROR" };
/** A regex copies the text of each node that it is tried on, which takes quadratic time unless they are leaves. */
const LEAF = { not: { has: { any: [ERROR, { not: ERROR }] } } };

/** The language's grammar must be at hand; see `hasGrammar`. */
export function parse(language: Language, text: string): Tree {
  return new GrammarTree(language, text);
}

export class GrammarTree implements Tree {
  readonly kinds: Map<string, { name: string; spec: NodeSpec }>;
  readonly layouts: Layout;
  readonly root: GrammarNode;
  /** Searches come in the order of the text, so each starts from where the last one ended. */
  #last: GrammarNode;
  #comments: GrammarNode[] | undefined;
  #errors: Extent[] | undefined;

  constructor(
    readonly language: Language,
    readonly text: string,
  ) {
    ({ kinds: this.kinds, layouts: this.layouts } = tablesOf(language.grammar));
    this.root = new GrammarNode(parseNative(language.grammar, text), this, undefined);
    this.#last = this.root;
  }

  get comments(): GrammarNode[] {
    // A comment's parent is of no use to anyone, and finding it would build the tree of the whole file.
    this.#comments ??= this.findRole("comment").map((native) => new GrammarNode(native, this, this.root));
    return this.#comments;
  }

  get errors(): Extent[] {
    const excused = ["string_content", ...(this.language.grammar.falselyMissing ?? [])];
    this.#errors ??=
      this.text.trim() === ""
        ? []
        : this.root.native
            .findAll({ rule: { any: [ERROR, { all: [LEAF, { regex: "^$" }] }] } })
            .filter((native) => !excused.includes(String(native.kind())))
            .map(extentOf);
    return this.#errors;
  }

  nodeAt(extent: Extent): GrammarNode {
    let node = this.#last;
    while (node.parent && !covers(node, extent)) node = node.parent;
    for (;;) {
      const child = node.children[countLeading(node.children, ({ start }) => start <= extent.start) - 1];
      if (!child || !covers(child, extent)) break;
      node = child;
    }
    this.#last = node;
    return node;
  }

  /** The node for one that a native search found. */
  nodeOf(native: SgNode): GrammarNode {
    const [extent, id] = [extentOf(native), native.id()];
    const innermost = this.nodeAt(extent);
    for (let node: GrammarNode | undefined = innermost; node && covers(extent, node); node = node.parent) {
      if (node.id === id) return node;
    }
    return new GrammarNode(native, this, innermost);
  }

  parseApart(code: string): SgNode {
    return parseNative(this.language.grammar, code);
  }

  /** The nodes whose kind always has the role, in order. */
  findRole(role: string): SgNode[] {
    const kinds = [...this.kinds.values()].filter(({ spec }) => spec.role === role).map(({ name }) => ({ kind: name }));
    return this.root.native.findAll({ rule: { any: kinds } });
  }
}

export function extentOf(native: SgNode): Extent {
  const { start, end } = native.range();
  return { start: start.index, end: end.index };
}

type Tables = Pick<GrammarTree, "kinds" | "layouts">;

const tables = new Map<Grammar, Tables>();

function tablesOf(grammar: Grammar): Tables {
  const entries = () =>
    Object.entries(grammar.nodes).flatMap(([names, spec]) =>
      names.split(" ").map((name) => [name, { name, spec: typeof spec === "string" ? { role: spec } : spec }] as const),
    );
  const found = tables.get(grammar) ?? { kinds: new Map(entries()), layouts: { fields: new Map(), next: new Map() } };
  tables.set(grammar, found);
  return found;
}
