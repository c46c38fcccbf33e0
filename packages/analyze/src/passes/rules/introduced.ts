import { indexBy } from "@ocrl/contracts";
import { judge } from "./conditions.ts";
import type { Hit } from "./hit.ts";
import { findMatches } from "./match.ts";
import { casesFor, type Rule } from "./rule.ts";
import type { Side } from "./side.ts";

/** What the other side of one file has of a rule. */
interface Counterparts {
  /** The lines at which its hits start. */
  lines: Set<number>;
  /** Its hits on changed lines, each of which can account for one hit on this side. */
  byCode: Map<string, Hit[]>;
  byShape: Map<string, Hit[]>;
}

/** How many files are tried as the place that a line moved from. */
const MAX_ORIGINS = 50;

/** Tells what a change did from what it left, moved, re-indented or renamed. */
export class Novelty {
  readonly #counterparts = new Map<Rule, Map<Side, Counterparts>>();
  readonly #spent = new Set<Hit>();
  readonly #byLine = new Map<Side["name"], Map<string, Side[]>>();

  constructor(private readonly sides: readonly Side[]) {}

  /** In words, why the hit is not this change's doing; absent if it is. */
  whyOld(rule: Rule, hit: Hit): string | undefined {
    const { side } = hit;
    const line = side.lineAt(hit.start);
    const { lines, byCode, byShape } = this.#of(rule, side.other);
    const isRemoval = side.name === "removed";
    if (!side.changed.has(line)) {
      if (lines.has(side.lineOnOtherSide(line)))
        return isRemoval ? "it is still there" : "it was there before the change";
    } else if (isRemoval && side.replacementOf(line).some((other) => lines.has(other)))
      return "another match took its place";
    const code = codeOf(hit);
    if (this.#spend(byCode.get(code)) || this.#spend(byShape.get(shapeOf(hit)))) return "it was only moved or reworded";
    const elsewhere = side.changed.has(line) ? this.#sidesWith(side.other.name, side.source.lines[line - 1] ?? "") : [];
    return elsewhere.some((other) => this.#spend(this.#of(rule, other).byCode.get(code)))
      ? "it moved between files"
      : undefined;
  }

  #spend(hits: Hit[] = []): boolean {
    for (let hit = hits.pop(); hit; hit = hits.pop()) {
      if (!this.#spent.has(hit)) return Boolean(this.#spent.add(hit));
    }
    return false;
  }

  #of(rule: Rule, side: Side): Counterparts {
    const bySide = this.#counterparts.get(rule) ?? new Map<Side, Counterparts>();
    const found = bySide.get(side) ?? counterpartsOf(rule, side);
    this.#counterparts.set(rule, bySide.set(side, found));
    return found;
  }

  #sidesWith(name: Side["name"], line: string): Side[] {
    const index =
      this.#byLine.get(name) ??
      indexBy(
        this.sides.map((side) => (side.name === name ? side : side.other)),
        ({ changed, source }) => [...new Set([...changed].map((one) => source.lines[one - 1]?.trim() ?? ""))],
      );
    this.#byLine.set(name, index);
    return (index.get(line.trim()) ?? []).slice(0, MAX_ORIGINS);
  }
}

function counterpartsOf(rule: Rule, side: Side): Counterparts {
  const cases = casesFor({ ...rule, readsTests: true }, side.source);
  const hits = (typeof cases === "string" ? [] : cases)
    .filter(({ on = "added" }) => on !== side.name)
    .flatMap((one) => findMatches(one, side, "everywhere"))
    // The conditions of a rule on removed code speak of the removal, so the new side is not held to them.
    .filter((hit) => side.name === "added" || typeof judge(hit) !== "string");
  const changed = hits.filter((hit) => side.changed.has(side.lineAt(hit.start)));
  return {
    lines: new Set(hits.map((hit) => side.lineAt(hit.start))),
    byCode: indexBy(changed, (hit) => [codeOf(hit)]),
    byShape: indexBy(changed, (hit) => [shapeOf(hit)]),
  };
}

/** The hit as no formatter can alter it. A match in plain text is too short to stand for itself without its line. */
function codeOf(hit: Hit): string {
  return normalised(textOf(hit));
}

/** The same, with the names of variables left out. */
function shapeOf(hit: Hit): string {
  const text = textOf(hit);
  if (!hit.side.source.language) return normalised(text);
  return normalised(
    text.replace(/"[^"\n]{0,500}"|'[^'\n]{0,500}'|(?<![\w.@])[a-z_]\w*\b(?!\s*\()/g, (word) =>
      /^["']/.test(word) ? word : "_",
    ),
  );
}

function textOf(hit: Hit): string {
  const { start, end } = hit.span ? hit : hit.side.wholeLines(hit);
  return hit.text.slice(start, Math.min(end, start + 2000));
}

function normalised(code: string): string {
  return code
    .replace(/[\s;]+/g, "")
    .replaceAll("'", '"')
    .replace(/,(?=[)\]}])/g, "");
}
