import {
  ancestorsOf,
  blanked,
  calleeExtent,
  covers,
  descendantsOf,
  type Extent,
  type Facts,
  type FileChange,
  holderAs,
  isPlainString,
  type LineRange,
  type Node,
  type Role,
  Source,
  statementOf,
} from "@ocrl/code";
import { countLeading, groupBy, type HunkLine } from "@ocrl/contracts";

export type SideName = "added" | "removed";

/** Where to look: in what the change touches, also in the functions that pass values to and from that, or all over. */
export type Reach = "near" | "linked" | "everywhere";

/** The part of a file that is searched. */
export interface Area {
  /** In order and apart. */
  regions: readonly Extent[];
  text: string;
  byRole: ReadonlyMap<Role, readonly Node[]>;
}

const MAX_LINKED = 40;
const LINK_STEPS = 2;
const MAX_REWRITTEN_LINES = 40;

/** One side of a changed file. A rule on removed code is a rule on added code with the sides swapped. */
export class Side {
  /** The lines that only this side has. */
  readonly changed: ReadonlySet<number>;
  /** Those, and the lines before which the other side has lines of its own. Ascending. */
  readonly touched: readonly number[];
  readonly other: Side;
  readonly #hunkLines: readonly HunkLine[];
  readonly #areas = new Map<Reach, Area>();
  #source: Source | undefined;
  #facts: Facts | undefined;
  #code: string | undefined;
  #changedNodes: Node[] | undefined;
  #replacements: Map<number, number[]> | undefined;
  #changedCode: string | undefined;

  constructor(
    readonly file: FileChange,
    readonly name: SideName = "added",
    other?: Side,
    /** On an added side: those of all the change's files. */
    private readonly all: readonly Side[] = [],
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

  get facts(): Facts | undefined {
    this.#facts ??= this.source.facts;
    return this.#facts;
  }

  /** The code with its comments blanked, so offsets hold. */
  get code(): string {
    if (this.#code === undefined) {
      const { code } = this.source;
      const comments =
        this.facts?.tree.comments.filter((one, index, all) => one.start >= (all[index - 1]?.end ?? 0)) ?? [];
      const pieces = comments.map(
        ({ start, text }, index) => code.slice(comments[index - 1]?.end ?? 0, start) + blanked(text),
      );
      this.#code = pieces.join("") + code.slice(comments.at(-1)?.end ?? 0);
    }
    return this.#code;
  }

  /** The lines that only this side has, less their comments. */
  get changedCode(): string {
    this.#changedCode ??= this.codeOf([...this.changed]);
    return this.#changedCode;
  }

  /** The nodes that start on those lines. */
  get changedNodes(): readonly Node[] {
    this.#changedNodes ??= this.nodesOn([...this.changed]);
    return this.#changedNodes;
  }

  /** The nodes that the change adds to its other files, which are parsed only as far as they are asked for. */
  *addedElsewhere(): Generator<Node> {
    const own = this.name === "added" ? this : this.other;
    for (const side of own.all) if (side !== own && side.changed.size > 0) yield* side.changedNodes;
  }

  get changedCalls(): readonly Node[] {
    const calls = this.area("near").byRole.get("call") ?? [];
    return this.#isNew
      ? calls
      : calls.filter((call) => this.changed.has(this.source.lineAt(calleeExtent(call).end - 1)));
  }

  area(reach: Reach): Area {
    let area = this.#areas.get(reach);
    if (!area) {
      const { facts, source } = this;
      const whole = [{ start: 0, end: source.text.length }];
      const regions =
        reach === "everywhere" ? whole : reach === "near" ? this.#touchedRegions() : this.#linkedRegions();
      const near = this.#areas.get("near");
      const each = (region: Extent) => (facts ? descendantsOf(facts.root, region, mayHoldCode) : []);
      // Regions share the nodes around them.
      const nodes = () => (regions.length === 1 ? each(regions[0] as Extent) : new Set(regions.flatMap(each)));
      area =
        near?.regions === regions
          ? near
          : {
              regions,
              text: regions.map(({ start, end }) => source.code.slice(start, end)).join("\n"),
              byRole: groupBy(nodes(), ({ role }) => role),
            };
      this.#areas.set(reach, area);
    }
    return area;
  }

  /** Lets go of what was worked out from the trees, which for a large change would fill the memory. */
  release(): void {
    for (const side of [this, this.other]) {
      side.#facts = side.#code = side.#changedNodes = undefined;
      side.#areas.clear();
    }
  }

  codeOf(lines: readonly number[]): string {
    return lines.map((line) => this.code.slice(this.source.offsetOf(line), this.source.offsetOf(line + 1))).join("");
  }

  /** The nodes that start on the lines, which must ascend. What an import names is left out. */
  nodesOn(lines: readonly number[]): Node[] {
    const { facts, source } = this;
    const runs = merged(lines.map((line) => source.extentOf({ first: line, last: line })));
    return runs.flatMap((run) =>
      facts
        ? descendantsOf(facts.root, run, ({ role }) => role !== "import").filter(
            ({ start, role }) => start >= run.start && role !== "file",
          )
        : [],
    );
  }

  /** Whole lines, less the last line feed. */
  wholeLines(extent: Extent): Extent {
    const { start, end } = this.source.extentOf(this.source.linesOf(extent));
    return { start, end: end - Number(this.source.text[end - 1] === "\n") };
  }

  touchedIn({ first, last }: LineRange): number[] {
    const upTo = (line: number) => countLeading(this.touched, (one) => one < line);
    return this.touched.slice(upTo(first), upTo(last + 1));
  }

  firstChangedIn(extent: Extent): number | undefined {
    const { first, last } = this.source.linesOf(extent);
    for (let index = countLeading(this.touched, (line) => line < first); ; index++) {
      const line = this.touched[index];
      if (line === undefined || line > last) return undefined;
      if (this.changed.has(line)) return line;
    }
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

  /** The statements that a node's own has become on the other side. There are none if it was deleted whole. */
  rewritesOf(node: Node): Node[] {
    const { first } = this.source.linesOf(statementOf(node));
    const { source, facts } = this.other;
    const lines = this.changed.has(first)
      ? this.replacementOf(first).slice(0, MAX_REWRITTEN_LINES)
      : [this.lineOnOtherSide(first)];
    const starts = lines.flatMap((line) => {
      const indent = source.lines[line - 1]?.search(/\S/) ?? -1;
      return indent < 0 ? [] : source.offsetOf(line) + indent;
    });
    const statements = facts ? starts.map((start) => statementOf(facts.tree.nodeAt({ start, end: start + 1 }))) : [];
    // A line that closes a block, or holds only a comment, starts no statement.
    return [...new Set(statements)].filter(({ start }) => starts.includes(start));
  }

  /** A function or class as the other side has it, unless it went or came with the change. */
  counterpartOf(owner: Node): Node | undefined {
    const { source, other } = this;
    const { start } = owner.part("name") ?? owner;
    const line = source.lineAt(start);
    if (!other.facts || !this.facts) return undefined;
    if (!this.changed.has(line)) {
      const offset = other.source.offsetOf(this.lineOnOtherSide(line)) + start - source.offsetOf(line);
      const at = other.facts.tree.nodeAt({ start: offset, end: offset + 1 });
      return [at, ...ancestorsOf(at)].find(({ role }) => role === owner.role);
    }
    const name = nameOf(owner);
    const [here, there] = [this.facts, other.facts].map((facts) =>
      facts.all(owner.role).filter((one) => nameOf(one) === name),
    );
    return name && here?.length === 1 && there?.length === 1 ? there[0] : undefined;
  }

  get #isNew(): boolean {
    return this.changed.size >= this.source.lines.length;
  }

  #numberOf(line: HunkLine): number {
    return this.name === "added" ? line.newLine : line.oldLine;
  }

  /** The outermost functions, or else statements, that the change touches. */
  #touchedRegions(): Extent[] {
    const { facts, source } = this;
    if (this.#isNew) return [{ start: 0, end: source.text.length }];
    const regions: Extent[] = [];
    for (const line of this.touched) {
      const { start, end } = source.extentOf({ first: line, last: line });
      if (end <= (regions.at(-1)?.end ?? -1)) continue;
      const first = start + Math.max(source.code.slice(start, end).search(/\S/), 0);
      // The line before counts too: a removal may have been a function's last lines.
      const points = this.changed.has(line) ? [first, end - 2] : [source.offsetOf(line - 1), start - 2, first];
      const holders = points.flatMap((point) =>
        facts && point >= 0 ? (regionAround(facts.tree.nodeAt({ start: point, end: point + 1 })) ?? []) : [],
      );
      const [from, to] = [
        Math.min(start, ...holders.map((one) => one.start)),
        Math.max(end, ...holders.map((one) => one.end)),
      ];
      regions.push(source.extentOf(source.linesOf({ start: from, end: to })));
    }
    return merged(regions);
  }

  /** A changed source may feed a sink in a function that it calls, that calls it, or that reads what it sets. */
  #linkedRegions(): readonly Extent[] {
    const { facts } = this;
    const near = this.area("near");
    if (!facts || near.regions.some((region) => covers(region, facts.root))) return near.regions;
    const linked = new Set<Node>();
    const roles: Role[] = ["function", "binding", "call"];
    let nodes = roles.flatMap((role) => near.byRole.get(role) ?? []);
    for (let step = 0; step < LINK_STEPS; step++) {
      const isShared = (node: Node) =>
        node.role === "binding" ? !node.function || node.part("target")?.role === "member" : node.role === "function";
      const namesOf = (test: (node: Node) => boolean) => [...new Set(nodes.filter(test).map(nameOf))].filter(Boolean);
      const called = new Set(namesOf(({ role }) => role === "call"));
      const found = [
        ...namesOf(isShared).flatMap((name) => facts.mentions(name).slice(0, MAX_LINKED)),
        ...facts.outline.flatMap((one) => (called.has(one.name) && one.function) || []),
      ];
      const fresh = [...new Set(found.flatMap((node) => regionAround(node) ?? []))]
        .filter((region) => !linked.has(region) && !overlaps(near.regions, region))
        .slice(0, MAX_LINKED);
      for (const region of fresh) linked.add(region);
      nodes = fresh.filter(({ role }) => role === "function");
    }
    return linked.size === 0 ? near.regions : merged([...near.regions, ...linked]);
  }
}

export function overlaps(regions: readonly Extent[], { start, end }: Extent): boolean {
  const region = regions[countLeading(regions, (one) => one.end <= start)];
  return region !== undefined && region.start < Math.max(end, start + 1);
}

/** No rule looks inside the others. */
function mayHoldCode(node: Node): boolean {
  return !isPlainString(node) && node.role !== "import" && node.role !== "type";
}

/** An anonymous function goes by the variable or key that holds it. */
function nameOf(node: Node): string {
  return node.name || (holderAs(node, "value")?.name ?? "");
}

/** The outermost function, or else the statement. A class is too much: its members are searched one by one. */
function regionAround(node: Node): Node | undefined {
  const region = [node, ...ancestorsOf(node)].findLast(({ role }) => role === "function") ?? statementOf(node);
  const holdsClass = region.role === "class" || region.children.some(({ role }) => role === "class");
  return region.role === "file" || region.role === "namespace" || region.role === "conditional" || holdsClass
    ? undefined
    : region;
}

function merged(extents: readonly Extent[]): Extent[] {
  const regions: Extent[] = [];
  for (const { start, end } of extents.toSorted((a, b) => a.start - b.start)) {
    const last = regions.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else regions.push({ start, end });
  }
  return regions;
}
