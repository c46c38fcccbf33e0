import type { SgNode } from "@ast-grep/napi";
import { countLeading, indexBy } from "@ocrl/contracts";
import type { Language } from "../languages/language.ts";
import { findKinds, nameOf } from "../nodes.ts";
import { covers, type Extent, Span } from "./span.ts";

export type Role = keyof Language["kinds"];

export interface Call {
  span: Span;
  /** All before the arguments, without spaces: `db.query`, `new File`. */
  callee: string;
  /** The callee's last name. */
  method: string;
}

const MAX_CALLEE = 300;
/** A longer run of letters is data, and would make a backtracking regex take time by its square. */
const MAX_WORD = 300;
/** In characters. Of a longer file, a change seldom needs more than a part. */
const SHORT_FILE = 12_000;
const COMMON_ROLES: Role[] = [
  "comment",
  "function",
  "call",
  "binding",
  "binary",
  "if",
  "loop",
  "catch",
  "return",
  "statement",
  "annotation",
];

/** A parsed file, indexed for questions by offset and by role. */
export class Syntax {
  /** The text with its comments and the tails of endless words blanked, so offsets hold. */
  readonly code: string;
  readonly root: Span;
  readonly #spans = new Map<string, Span[]>();
  readonly #described = new Map<Span, Call>();
  #calls: Call[] | undefined;
  #byCallee: Map<string, Call[]> | undefined;
  #callers: Map<string, Call[]> | undefined;
  #functions: Map<string, Span[]> | undefined;

  constructor(
    text: string,
    tree: SgNode,
    readonly language: Language,
  ) {
    this.root = new Span(tree);
    if (text.length <= SHORT_FILE) this.#indexCommonRoles();
    let offset = 0;
    const pieces = this.spans("comment").map(({ start, end }) => {
      if (start < offset) return "";
      const piece = text.slice(offset, start) + text.slice(start, end).replace(/[^\r\n]/g, " ");
      offset = end;
      return piece;
    });
    this.code = (pieces.join("") + text.slice(offset)).replace(/[\w.>$-]+/g, (word) =>
      word.length > MAX_WORD ? word.slice(0, MAX_WORD).padEnd(word.length) : word,
    );
  }

  text({ start, end }: Extent): string {
    return this.code.slice(start, end);
  }

  is(span: Span, role: Role): boolean {
    return this.language.kinds[role].includes(span.kind);
  }

  /** The nodes of a role, or of a kind of this grammar, in source order. */
  spans(roleOrKind: string): Span[] {
    let spans = this.#spans.get(roleOrKind);
    if (!spans) {
      spans = this.spansUnder(this.root, roleOrKind);
      this.#spans.set(roleOrKind, spans);
    }
    return spans;
  }

  spansUnder({ node }: Span, roleOrKind: string): Span[] {
    const kinds = this.language.kinds[roleOrKind as Role] ?? [roleOrKind];
    return kinds.length === 0 ? [] : findKinds(node, kinds).map((found) => new Span(found));
  }

  /** The largest nodes that together hold all the code of the extent. */
  holdersOf(extent: Extent): Span[] {
    const code = this.text(extent);
    const inner = { start: extent.end - code.trimStart().length, end: extent.start + code.trimEnd().length };
    const [holder = this.root] = this.around(inner);
    if (covers(inner, holder)) return [this.around(inner).findLast((span) => covers(inner, span)) ?? holder];
    return holder.children.filter(({ start, end }) => start < inner.end && inner.start < end);
  }

  within(extent: Extent, role: Role): Span[] {
    const spans = this.spans(role);
    const upTo = (offset: number) => countLeading(spans, ({ start }) => start < offset);
    return spans.slice(upTo(extent.start), upTo(extent.end));
  }

  /** The nodes that cover the extent, innermost first. The last is the root. */
  around(extent: Extent): Span[] {
    const chain: Span[] = [];
    for (let span: Span | undefined = this.root; span; ) {
      chain.push(span);
      const child: Span | undefined =
        span.children[countLeading(span.children, ({ start }) => start <= extent.start) - 1];
      span = child && covers(child, extent) ? child : undefined;
    }
    return chain.reverse();
  }

  /** The innermost node of the role that covers the extent. */
  enclosing(extent: Extent, role: Role): Span | undefined {
    return this.around(extent).find((span) => this.is(span, role));
  }

  /** Whether the offset is in a string's own text, past its opening quote. */
  isQuoted(offset: number): boolean {
    const span = this.around({ start: offset, end: offset + 1 }).find(
      (one) => this.is(one, "string") || this.is(one, "interpolation"),
    );
    return span !== undefined && this.is(span, "string") && span.start < offset;
  }

  get calls(): Call[] {
    this.#calls ??= this.spans("call").map((span) => this.callOf(span));
    return this.#calls;
  }

  callOf(span: Span): Call {
    const call = this.#described.get(span) ?? this.#describe(span);
    this.#described.set(span, call);
    return call;
  }

  /** One search for all, as a search costs much the same whatever it looks for. */
  #indexCommonRoles(): void {
    const { kinds } = this.language;
    const spans = findKinds(
      this.root.node,
      COMMON_ROLES.flatMap((role) => kinds[role]),
    ).map((node) => new Span(node));
    for (const role of COMMON_ROLES)
      this.#spans.set(
        role,
        spans.filter((span) => this.is(span, role)),
      );
  }

  #describe(span: Span): Call {
    const end = this.argumentList(span)?.start ?? span.end;
    // A long chain of calls would otherwise be copied once for each link.
    const written = this.code.slice(Math.max(span.start, end - MAX_CALLEE), end);
    const callee = written
      .replace(/^new\s+|\s+/g, (space) => (space.startsWith("new") ? "new " : ""))
      .replace(/(?:::)?<[\w<>,.:[\]|?]*>$|!$/, "");
    return { span, callee, method: /(?<![\w$])[\w$]*$/.exec(callee)?.[0] ?? "" };
  }

  argumentList(call: Span): Span | undefined {
    return call.field("arguments") ?? call.children.at(-1);
  }

  argumentsOf(call: Span): Span[] {
    const list = this.argumentList(call);
    // A tagged template or a lone generator stands where the list would.
    return !list ? [] : /argument|token_tree/.test(list.kind) ? list.children : [list];
  }

  /** What a method is called on. */
  receiverOf(call: Span): Span | undefined {
    const callee = call.field("function");
    return callee && this.is(callee, "member") ? callee.children[0] : call.field("object");
  }

  functionsNamed(name: string): Span[] {
    this.#functions ??= indexBy(this.spans("function"), ({ node }) => [nameOf(node) ?? ""]);
    return name === "" ? [] : (this.#functions.get(name) ?? []);
  }

  /** The function of this file that a call names, directly or through `this`, `self` or a short receiver. */
  definitionOf({ callee, method }: Omit<Call, "span">): Span | undefined {
    return /^(?:(?:this|self|cls|[a-z]{1,2})\.#?|Self::)?[\w$]+$/.test(callee)
      ? this.functionsNamed(method)[0]
      : undefined;
  }

  callsOf(callee: string): Call[] {
    this.#byCallee ??= indexBy(this.calls, (call) => [call.callee]);
    return this.#byCallee.get(callee) ?? [];
  }

  callsTo(owner: Span): Span[] {
    this.#callers ??= indexBy(this.calls, (call) => [String(this.definitionOf(call)?.start)]);
    return (this.#callers.get(String(owner.start)) ?? [])
      .map(({ span }) => span)
      .filter((span) => !covers(owner, span));
  }
}
