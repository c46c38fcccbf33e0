import {
  Bindings,
  type Extent,
  type FileChange,
  type LineRange,
  nameOf,
  Source,
  type Span,
  Syntax,
  statementAt,
} from "@ocrl/code";
import { countLeading, type HunkLine } from "@ocrl/contracts";

export type SideName = "added" | "removed";

/** Starting a search of a tree costs about as much as searching this many characters. */
const LENGTH_PER_SEARCH = 3000;
const MAX_SEARCHES = 12;

/** One side of a changed file. A rule on removed code is a rule on added code with the sides swapped. */
export class Side {
  /** The lines that only this side has. */
  readonly changed: ReadonlySet<number>;
  /** Those, and the lines before which the other side has lines of its own. Ascending. */
  readonly touched: readonly number[];
  readonly other: Side;
  readonly #hunkLines: readonly HunkLine[];
  readonly #near = new Map<string, Span[]>();
  #holders: Span[] | undefined;
  #isLinked: boolean | undefined;
  #source: Source | undefined;
  #syntax: Syntax | undefined;
  #bindings: Bindings | undefined;
  #regions: Extent[] | undefined;
  #replacements: Map<number, number[]> | undefined;
  #testsStart: number | undefined;
  #changedCode: string | undefined;

  constructor(
    readonly file: FileChange,
    readonly name: SideName = "added",
    other?: Side,
  ) {
    this.#hunkLines = file.hunks.flat();
    const edits = this.#hunkLines.filter(({ kind }) => kind !== "context");
    this.changed = new Set(edits.filter(({ kind }) => kind === name).map((line) => this.#numberOf(line)));
    this.touched = [...new Set(edits.map((line) => this.#numberOf(line)))];
    this.other = other ?? new Side(file, "removed", this);
  }

  /** With line feeds for line ends, so that no rule need know of CRLF. */
  get source(): Source {
    const saved = this.name === "added" ? this.file.after : this.file.before;
    this.#source ??= saved.text.includes("\r\n") ? new Source(saved.path, saved.text.replaceAll("\r\n", "\n")) : saved;
    return this.#source;
  }

  get syntax(): Syntax | undefined {
    const { text, tree, language } = this.source;
    this.#syntax ??= tree && language && new Syntax(text, tree, language);
    return this.#syntax;
  }

  get bindings(): Bindings | undefined {
    this.#bindings ??= this.syntax && new Bindings(this.syntax);
    return this.#bindings;
  }

  /** The outermost functions, or else statements, that the change touches. In order and apart. */
  get regions(): readonly Extent[] {
    this.#regions ??= this.#findRegions();
    return this.#regions;
  }

  /** Whether a value may pass between the regions and the rest: one side names what the other defines. */
  get isLinked(): boolean {
    this.#isLinked ??= this.#findLink();
    return this.#isLinked;
  }

  /** The offset of the tests that a source file holds, by its language's custom, at its end. */
  get testsStart(): number {
    const { language, text } = this.source;
    this.#testsStart ??= language?.inlineTests?.exec(text)?.index ?? Number.POSITIVE_INFINITY;
    return this.#testsStart;
  }

  /** The lines that only this side has, less their comments. */
  get changedCode(): string {
    this.#changedCode ??= this.codeOf([...this.changed]);
    return this.#changedCode;
  }

  /** Lets go of what was worked out from the trees, which for a large change would fill the memory. */
  release(): void {
    for (const side of [this, this.other]) {
      side.#syntax = side.#bindings = side.#holders = undefined;
      side.#near.clear();
    }
  }

  /** The nodes of a role or kind in the regions. A small edit of a long file need not search the rest. */
  spansNear(roleOrKind: string): Span[] {
    const { syntax, regions } = this;
    if (!syntax) return [];
    const worthwhile = Math.min(syntax.code.length / LENGTH_PER_SEARCH, MAX_SEARCHES);
    this.#holders ??=
      regions.length <= worthwhile ? regions.flatMap((region) => syntax.holdersOf(region)) : [syntax.root];
    const isSmall = this.#holders.length <= worthwhile && !this.#holders.includes(syntax.root);
    const spans =
      this.#near.get(roleOrKind) ??
      (isSmall
        ? this.#holders.flatMap((holder) => syntax.spansUnder(holder, roleOrKind))
        : syntax.spans(roleOrKind).filter((span) => this.isNearChange(span)));
    this.#near.set(roleOrKind, spans);
    return spans;
  }

  codeOf(lines: readonly number[]): string {
    const code = this.syntax?.code ?? this.source.text;
    return lines.map((line) => code.slice(this.source.offsetOf(line), this.source.offsetOf(line + 1))).join("");
  }

  lineAt(offset: number): number {
    const { source } = this;
    return countLeading(source.lines, (_, index) => index === 0 || source.offsetOf(index + 1) <= offset) || 1;
  }

  linesOf({ start, end }: Extent): LineRange {
    return { first: this.lineAt(start), last: this.lineAt(Math.max(end - 1, start)) };
  }

  /** Whole lines, less the last line feed. */
  wholeLines(extent: Extent): Extent {
    const { first, last } = this.linesOf(extent);
    const end = this.source.offsetOf(last + 1);
    return { start: this.source.offsetOf(first), end: end - Number(this.source.text[end - 1] === "\n") };
  }

  touchedIn({ first, last }: LineRange): number[] {
    const upTo = (line: number) => countLeading(this.touched, (one) => one < line);
    return this.touched.slice(upTo(first), upTo(last + 1));
  }

  firstChangedIn(extent: Extent): number | undefined {
    const { first, last } = this.linesOf(extent);
    for (let index = countLeading(this.touched, (line) => line < first); ; index++) {
      const line = this.touched[index];
      if (line === undefined || line > last) return undefined;
      if (this.changed.has(line)) return line;
    }
  }

  isNearChange({ start, end }: Extent): boolean {
    const region = this.regions[countLeading(this.regions, (one) => one.end <= start)];
    return region !== undefined && region.start <= end;
  }

  /** The same line on the other side; for a changed line, the one that follows there. */
  lineOnOtherSide(line: number): number {
    const last = this.#hunkLines[countLeading(this.#hunkLines, (one) => this.#numberOf(one) <= line) - 1];
    if (!last) return line;
    const [here, there] = [this.#numberOf(last), this.other.#numberOf(last)];
    if (last.kind === this.name) return there + Math.max(line - here - 1, 0);
    return there + line - here + (last.kind === "context" ? 0 : 1);
  }

  /** The other side's lines that stand where the run of changed lines around this one does. */
  replacementOf(line: number): readonly number[] {
    if (!this.#replacements) {
      this.#replacements = new Map();
      for (const hunk of this.file.hunks) {
        let run: number[] = [];
        for (const one of hunk) {
          if (one.kind === "context") run = [];
          else if (one.kind === this.name) this.#replacements.set(this.#numberOf(one), run);
          else run.push(this.other.#numberOf(one));
        }
      }
    }
    return this.#replacements.get(line) ?? [];
  }

  #numberOf(line: HunkLine): number {
    return this.name === "added" ? line.newLine : line.oldLine;
  }

  #findLink(): boolean {
    const { syntax, regions } = this;
    if (!syntax) return false;
    // In a short file it is quicker to look everywhere than to find out.
    if (syntax.code.length < 4 * LENGTH_PER_SEARCH) return true;
    const outside = [...regions, { start: syntax.code.length }].map(({ start }, index) =>
      syntax.code.slice(regions[index - 1]?.end ?? 0, start),
    );
    const words = new Set(outside.join(" ").match(/[\w$]+/g));
    if (words.size === 0) return false;
    const isTopLevel = (span: Span) => !syntax.enclosing(span, "function");
    return (
      this.spansNear("function").some(({ node }) => words.has(nameOf(node) ?? "")) ||
      this.spansNear("binding").some(isTopLevel) ||
      this.spansNear("call").some((span) => {
        const call = syntax.callOf(span);
        const callee = words.has(call.method) ? syntax.definitionOf(call) : undefined;
        return callee !== undefined && !this.isNearChange(callee);
      })
    );
  }

  #findRegions(): Extent[] {
    const { syntax } = this;
    const regions: Extent[] = [];
    for (const line of this.touched) {
      const [start, end] = [this.source.offsetOf(line), this.source.offsetOf(line + 1)];
      if (end <= (regions.at(-1)?.end ?? -1)) continue;
      const first = start + Math.max(this.source.text.slice(start, end).search(/\S/), 0);
      // The line before counts too: a removal may have been a function's last lines.
      const points = this.changed.has(line) ? [first, end - 2] : [this.source.offsetOf(line - 1), start - 2, first];
      const holders = points.flatMap((point) => {
        const at = { start: point, end: point + 1 };
        if (!syntax || point < 0) return [];
        const holder = syntax.around(at).findLast((span) => syntax.is(span, "function")) ?? statementAt(syntax, at);
        return holder === syntax.root ? [] : [holder];
      });
      const region = {
        start: this.source.offsetOf(this.lineAt(Math.min(start, ...holders.map((one) => one.start)))),
        end: this.source.offsetOf(this.lineAt(Math.max(end, ...holders.map((one) => one.end)) - 1) + 1),
      };
      while ((regions.at(-1)?.end ?? -1) >= region.start)
        region.start = Math.min(region.start, regions.pop()?.start ?? 0);
      regions.push(region);
    }
    return regions;
  }
}
