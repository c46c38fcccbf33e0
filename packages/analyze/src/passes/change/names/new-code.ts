import {
  callThrough,
  descendantsOf,
  type Facts,
  type FileChange,
  holderAs,
  type Import,
  isPlainString,
  type LineRange,
  type NameRules,
  type Node,
  referenceAt,
  type Source,
  targetsIn,
} from "@ocrl/code";

/** Code in these folders is an input to a test or a generator, or an excerpt, and need not work where it stands. */
const NOT_RUN =
  /(?:^|\/)(?:_{0,2}(?:test)?fixtures?_{0,2}|testdata|test[-_]data|snippets|stubs|templates?|docs?|[^/]*\{\{[^/]*)\//i;

/** What a change wrote in one file. */
export class NewCode {
  #nodes: Node[] | undefined;
  #imports: Import[] | undefined;

  private constructor(
    readonly file: FileChange,
    readonly facts: Facts,
    readonly rules: NameRules,
  ) {}

  /** Absent where the file is not whole, or its code is a page's or a notebook's, which a template or a session completes. */
  static of(file: FileChange): NewCode | undefined {
    const { after, partial, entry, path } = file;
    const rules = after.language?.names;
    if (!rules || partial || entry.status === "deleted" || NOT_RUN.test(path)) return undefined;
    if (after.embedded && !/\.(?:vue|svelte)$/.test(path)) return undefined;
    return after.facts && new NewCode(file, after.facts, rules);
  }

  /** Those that overlap an added line, in order. */
  get nodes(): readonly Node[] {
    const { facts, file } = this;
    if (!this.#nodes) {
      const runs = runsOf(file.added).map((run) =>
        descendantsOf(facts.root, file.after.extentOf(run), (node) => !isPlainString(node)),
      );
      // Runs share the nodes around them.
      this.#nodes = runs.length > 1 ? [...new Set(runs.flat())] : (runs[0] ?? []);
    }
    return this.#nodes;
  }

  /** Those on added lines, and in a file that has moved, all. */
  get imports(): Import[] {
    const { facts, file } = this;
    const hasMoved = file.before.path !== file.path;
    this.#imports ??= importsAmong(hasMoved ? descendantsOf(facts.root) : this.nodes);
    return this.#imports;
  }
}

/** The members and calls of a file that go by a name. */
export function usesByName(source: Source, name: string): Node[] {
  const mentions = source.text.includes(name) ? (source.facts?.mentions(name) ?? []) : [];
  return mentions.map(referenceAt).map((node) => callThrough(node) ?? node);
}

/** With what calls such as `require` bring in: the module, and each name that a pattern takes from it. */
export function importsAmong(nodes: readonly Node[]): Import[] {
  const possible = nodes.filter(({ role }) => role === "import" || role === "call");
  return possible.flatMap((node): Import[] => {
    const { modules } = node.tree.language;
    if (node.role === "import") return modules.importsIn(node);
    const module = modules.submodule ? undefined : modules.requiredBy?.(node);
    if (!module || module.includes("${")) return [];
    const target = holderAs(node, "value")?.part("target");
    const taken = target?.role === "object" ? target.children.filter(({ role }) => role !== "spread") : [];
    return [
      { node, module },
      ...taken.flatMap((one) => (targetsIn(one).length > 0 && one.name ? { node: one, module, name: one.name } : [])),
    ];
  });
}

function runsOf(lines: Iterable<number>): LineRange[] {
  const runs: LineRange[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.last === line - 1) run.last = line;
    else runs.push({ first: line, last: line });
  }
  return runs;
}
