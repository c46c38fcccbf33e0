import type { SgNode } from "@ast-grep/napi";
import { countLeading } from "@ocrl/contracts";
import type { GrammarTree } from "./grammar-tree.ts";
import type { Node, Part, Role } from "./node.ts";

/**
 * Leads from a node to others. Its steps, between slashes, are a field of the grammar, `:kind,kind` for the children of
 * those kinds, `*` for all children, a position, `.` or `..`. Of several paths between `|`, the first to find any wins.
 */
export type Selector = string | ((node: GrammarNode) => readonly (GrammarNode | undefined)[]);

/** How the nodes of one kind of a grammar are read. */
export interface NodeSpec extends Partial<Record<Part, Selector>> {
  role: Role | ((node: GrammarNode) => Role);
  declares?: boolean | ((node: GrammarNode) => boolean);
  passing?(node: GrammarNode): Node["passing"];
  /** Its children are of no interest. */
  isLeaf?: boolean;
  /** The node at which its modifiers start, if not itself. */
  head?: Selector;
  /** The name of what the language writes as syntax and others as a call, such as PHP's `echo`. */
  label?: string;
  /** Gives its children, where the grammar has left them unparsed. */
  reparse?(node: GrammarNode): GrammarNode[] | undefined;
}

/** By kind. A key may list several kinds, between spaces. */
export type NodeTable = Readonly<Record<string, Role | NodeSpec>>;

/** Which children are in which field, for one kind of node with children of given kinds. It is learnt from the first. */
export interface Layout {
  fields: Map<string, number[]>;
  next: Map<string, Layout>;
}

const OTHER: NodeSpec = { role: "other" };
const NONE: readonly GrammarNode[] = [];
const LEAVES = new Set<unknown>(["identifier", "self", "number", "boolean", "null", "comment"]);
const UNITS = new Set<Role>(["file", "namespace", "class", "function"]);
const BLOCKS = new Set<Role>(["block", "loop", "if", "switch", "case", "try", "catch", "with"]);
const AMBIGUOUS = new Set<unknown>(["loop", "choice", "other"]);
const MAX_LAID_OUT = 8;
const SIGNS = /^(?:[^\s\w]{1,4}|in|of|is|or|and)$/;
const OPERATIONS: Record<string, string> = { and: "&&", or: "||", not: "!", "===": "==", "!==": "!=" };
/** No declaration has more modifiers than fit in this many characters. */
const MAX_HEAD = 200;

/** A node that remembers what it was asked, as every question to ast-grep crosses into native code. */
export class GrammarNode implements Node {
  readonly grammarKind: string;
  readonly spec: NodeSpec;
  readonly function: GrammarNode | undefined;
  #start = -1;
  #end = -1;
  #id = -1;
  #role: Role | undefined;
  #name: string | undefined;
  #operator: string | undefined;
  #children: readonly GrammarNode[] | undefined;
  #parts: (Part | readonly GrammarNode[])[] | undefined;
  #layout: Pick<Layout, "fields"> | undefined;
  #scope: GrammarNode | undefined;
  #outer: GrammarNode | undefined;

  /** `shift` is added to the native offsets of a node that was parsed apart from its file. */
  constructor(
    readonly native: SgNode,
    readonly tree: GrammarTree,
    readonly parent: GrammarNode | undefined,
    private readonly shift = 0,
  ) {
    const kind = String(native.kind());
    // One copy of each kind's name is kept, and is quick to compare.
    const known = tree.kinds.get(kind) ?? { name: kind, spec: OTHER };
    if (known.spec === OTHER) tree.kinds.set(kind, known);
    this.grammarKind = known.name;
    this.spec = parent ? known.spec : { role: "file" };
    this.function = parent?.spec.role === "function" ? parent : parent?.function;
  }

  get role(): Role {
    const { role } = this.spec;
    this.#role ??= typeof role === "string" ? role : role(this);
    return this.#role;
  }

  get scope(): GrammarNode | undefined {
    const unknown: GrammarNode[] = [];
    let node: GrammarNode = this;
    for (; node.parent && !node.#scope && !node.parent.#isScope(); node = node.parent) unknown.push(node);
    node.#scope ??= node.parent;
    for (const one of unknown) one.#scope = node.#scope;
    return node.#scope;
  }

  get id(): number {
    if (this.#id < 0) this.#id = this.native.id();
    return this.#id;
  }

  get start(): number {
    if (this.#start < 0) this.#measure();
    return this.#start;
  }

  get end(): number {
    if (this.#start < 0) this.#measure();
    return this.#end;
  }

  get text(): string {
    return this.tree.text.slice(this.start, this.end);
  }

  get children(): readonly GrammarNode[] {
    this.#children ??=
      this.spec.isLeaf || LEAVES.has(this.spec.role)
        ? NONE
        : (this.spec.reparse?.(this) ?? this.adopt(this.native.namedChildren(), this.shift));
    return this.#children;
  }

  get name(): string {
    this.#name ??= this.spec.label ?? this.#readName();
    return this.#name;
  }

  get operator(): string {
    this.#operator ??= this.#readOperator();
    return this.#operator;
  }

  get operation(): string {
    const { operator } = this;
    return this.tree.language.operations?.[operator] ?? OPERATIONS[operator] ?? operator;
  }

  get declares(): boolean {
    const { declares = this.role === "function" || this.role === "class" } = this.spec;
    return typeof declares === "boolean" ? declares : declares(this);
  }

  get passing(): Node["passing"] {
    return this.spec.passing?.(this);
  }

  get inner(): GrammarNode {
    let node: GrammarNode = this;
    for (let next = node.#wrapped(); next; next = node.#wrapped()) node = next;
    return node;
  }

  get outer(): GrammarNode {
    if (!this.#outer) {
      this.#outer = this;
      while (this.#outer.parent && this.#outer.parent.#wrapped() === this.#outer) this.#outer = this.#outer.parent;
    }
    return this.#outer;
  }

  part(name: Part): GrammarNode | undefined {
    return this.parts(name)[0];
  }

  parts(name: Part): readonly GrammarNode[] {
    // A node has few parts, so a flat list of names and answers is smaller and quicker than a map.
    const known = this.#parts;
    for (let index = 0; known && index < known.length; index += 2)
      if (known[index] === name) return known[index + 1] as readonly GrammarNode[];
    const selector = this.spec[name];
    if (!selector) return NONE;
    const found = this.select(selector);
    const parts = found.some((node) => node !== this && node.inner !== node)
      ? found.map((node) => (node === this ? node : node.inner))
      : found;
    // `push` would leave room for sixteen more.
    this.#parts = this.#parts ? this.#parts.concat([name, parts]) : [name, parts];
    return parts;
  }

  has(modifier: string): boolean {
    const [head = this] = this.spec.head ? this.select(this.spec.head) : [];
    const own = this.part("name") ?? this.part("target") ?? this.part("parameters") ?? this.part("body");
    const end = own?.start ?? this.end;
    const start = this.parts("annotations").findLast((annotation) => annotation.end <= end)?.end ?? 0;
    const from = Math.max(head.start, start);
    const words = this.tree.text.slice(from, Math.min(end, from + MAX_HEAD));
    return words.includes(modifier) && words.split(/\W+/).includes(modifier);
  }

  is(...kinds: string[]): boolean {
    return kinds.includes(this.grammarKind);
  }

  select(selector: Selector): readonly GrammarNode[] {
    if (typeof selector !== "string") return selector(this).filter((node) => node !== undefined);
    for (const path of pathsOf(selector)) {
      let nodes: readonly GrammarNode[] = [this];
      for (const step of path)
        nodes = nodes.length === 1 ? (nodes[0] as GrammarNode).#step(step) : nodes.flatMap((node) => node.#step(step));
      if (nodes.length > 0) return nodes;
    }
    return NONE;
  }

  /** The first node that the selector leads to. */
  get(selector: Selector): GrammarNode | undefined {
    return this.select(selector)[0];
  }

  /** Makes children of native nodes, less the comments among them. */
  adopt(natives: SgNode[], shift: number): GrammarNode[] {
    const nodes = natives.map((native) => new GrammarNode(native, this.tree, this, shift));
    return nodes.some(isComment) ? nodes.filter((node) => !isComment(node)) : nodes;
  }

  #step(step: Step): readonly GrammarNode[] {
    if (step === ".") return [this];
    if (step === "..") return this.parent ? [this.parent] : NONE;
    const { children } = this;
    if (step === "*") return children;
    if (typeof step === "object") return children.filter(({ grammarKind }) => step.includes(grammarKind));
    if (typeof step === "number")
      return step < children.length && -step <= children.length ? [children.at(step) as GrammarNode] : NONE;
    if (children.length === 0) return NONE;
    this.#layout ??= this.#findLayout();
    const layout = this.#layout;
    let positions = layout.fields.get(step);
    if (!positions) {
      const ids = new Set(this.native.fieldChildren(step).map((child) => child.id()));
      positions = ids.size === 0 ? [] : children.flatMap(({ id }, index) => (ids.has(id) ? index : []));
      layout.fields.set(step, positions);
    }
    return positions.map((index) => children[index] as GrammarNode);
  }

  /** Its own where the kinds of the children do not say which field each is in, as in `for (; a; )` and `for (;; a)`. */
  #findLayout(): Pick<Layout, "fields"> {
    const { children, spec, tree } = this;
    if (children.length > MAX_LAID_OUT || AMBIGUOUS.has(spec.role)) return { fields: new Map() };
    let layout = after(tree.layouts, this.grammarKind);
    for (const { grammarKind } of children) layout = after(layout, grammarKind);
    return layout;
  }

  #isScope(): boolean {
    const { role } = this;
    if (UNITS.has(role)) return true;
    return this.tree.language.scopes.unit === "block" ? BLOCKS.has(role) : role === "loop" && this.declares;
  }

  #wrapped(): GrammarNode | undefined {
    return this.role === "group" || this.role === "await" ? this.get(this.spec.value ?? "-1") : undefined;
  }

  #measure(): void {
    // An edit that is never made has the offsets, at half the cost of `range`, which also counts lines and columns.
    const { startPos, endPos } = this.native.replace("");
    this.#start = startPos + this.shift;
    this.#end = endPos + this.shift;
  }

  #readName(): string {
    if (this.role === "string")
      return this.text.replace(/^(?:[\w@$]{0,3}#{0,3}("""|'''|["'`])(.*)\1#{0,3}|:(.*))$/s, "$2$3");
    if (this.role === "subscript") return this.part("index")?.role === "string" ? (this.part("index")?.name ?? "") : "";
    const named = this.part("name") ?? this.part("key") ?? this.part("callee") ?? this.part("target");
    if (named === this) return this.text.replace(/^@+/, "");
    // A call of a call's result has no name.
    if (named) return this.role === "call" && named.role === "call" ? "" : named.name;
    return this.children.length === 0 && this.role !== "function" ? this.text : "";
  }

  #readOperator(): string {
    const token = this.role === "binary" && this.children.length === 2 ? String(this.native.child(1)?.kind()) : "";
    if (SIGNS.test(token)) return token;
    const left = this.part("left") ?? this.parts("target").at(-1) ?? this.part("object");
    const right = this.part("right") ?? this.part("value") ?? this.part("name");
    const between = left && right && left.outer.end < right.outer.start;
    const written = between ? this.tree.text.slice(left.outer.end, right.outer.start).trim() : "";
    if (SIGNS.test(written)) return written;
    const tokens = this.native.children().filter((child) => !child.isNamed());
    return tokens.map((token) => token.text()).join(" ");
  }
}

function isComment({ spec }: GrammarNode): boolean {
  return spec.role === "comment";
}

function after(layout: Layout, kind: string): Layout {
  let next = layout.next.get(kind);
  if (!next) {
    next = { fields: new Map(), next: new Map() };
    layout.next.set(kind, next);
  }
  return next;
}

/** A field or a sign, a position, or kinds. */
type Step = string | number | string[];

const paths = new Map<string, Step[][]>();

function pathsOf(selector: string): Step[][] {
  let known = paths.get(selector);
  if (!known) {
    const stepOf = (step: string): Step =>
      step.startsWith(":") ? step.slice(1).split(",") : /\d/.test(step) ? Number(step) : step;
    known = selector.split("|").map((path) => path.split("/").map(stepOf));
    paths.set(selector, known);
  }
  return known;
}

/** Selects by each selector in turn. */
export function all(...selectors: Selector[]): Selector {
  return (node) => selectors.flatMap((selector) => node.select(selector));
}

/** The siblings of a kind that stand right before a node, as annotations do in some grammars. */
export function preceding(kind: string): Selector {
  return (node) => {
    const siblings = node.parent?.children ?? [];
    const end = countLeading(siblings, ({ start }) => start < node.start);
    let start = end;
    while (siblings[start - 1]?.is(kind)) start--;
    return siblings.slice(start, end);
  };
}
