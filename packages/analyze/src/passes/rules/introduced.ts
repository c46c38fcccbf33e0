import { calleeExtent, codeOf as codeOfNode, descendantsOf, type Node, normalised, type Resolver } from "@ocrl/code";
import { indexBy } from "@ocrl/contracts";
import { judge } from "./conditions.ts";
import { type Hit, textOf } from "./hit.ts";
import { findMatches } from "./match.ts";
import { casesFor, type Rule } from "./rule.ts";
import type { Side } from "./side.ts";

/** One hit on a changed line of the other side, which can account for one hit on this side. */
interface Token {
  isSpent: boolean;
}

/** What the other side of one file has of a rule. */
interface Counterparts {
  /** The lines at which its hits start. */
  lines: Set<number>;
  byCode: Map<string, Token[]>;
  byShape: Map<string, Token[]>;
}

/** How many files are tried as the place that a line moved from. */
const MAX_ORIGINS = 50;
const MAX_COMPARED = 2000;

/** Tells what a change did from what it left, moved, re-indented or renamed. */
export class Novelty {
  readonly #counterparts = new Map<Rule, Map<Side, Counterparts>>();
  readonly #byLine = new Map<Side["name"], Map<string, Side[]>>();

  constructor(private readonly sides: readonly Side[]) {}

  /** In words, why the hit is not this change's doing; absent if it is. */
  whyOld(rule: Rule, hit: Hit): string | undefined {
    const { side } = hit;
    const line = lineOf(hit);
    const { lines, byCode, byShape } = this.#of(rule, side.other, hit.resolver);
    const isRemoval = side.name === "removed";
    // A string that has lost a line is another string, though its first line stays.
    const isCutString = isRemoval && hit.node?.role === "string" && !hit.case.flow && !hit.case.report;
    if (!side.changed.has(line) && !isCutString) {
      if (lines.has(side.lineOnOtherSide(line)))
        return isRemoval ? "it is still there" : "it was there before the change";
    } else if (isRemoval && side.replacementOf(line).some((other) => lines.has(other)))
      return "another match took its place";
    const code = codeOf(hit);
    if (spend(byCode.get(code)) || spend(byShape.get(shapeOf(hit)))) return "it was only moved or reworded";
    const elsewhere = side.changed.has(line) ? this.#sidesWith(side.other.name, side.source.lines[line - 1] ?? "") : [];
    const isMoved = elsewhere.some((other) => spend(this.#of(rule, other, hit.resolver).byCode.get(code)));
    return isMoved ? "it moved between files" : undefined;
  }

  #of(rule: Rule, side: Side, resolver: Resolver): Counterparts {
    const bySide = this.#counterparts.get(rule) ?? new Map<Side, Counterparts>();
    const found = bySide.get(side) ?? counterpartsOf(rule, side, resolver);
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

function spend(tokens: Token[] = []): boolean {
  for (let token = tokens.pop(); token; token = tokens.pop()) {
    if (token.isSpent) continue;
    token.isSpent = true;
    return true;
  }
  return false;
}

function counterpartsOf(rule: Rule, side: Side, resolver: Resolver): Counterparts {
  const cases = side.source.text === "" ? [] : casesFor(rule, side.source, false);
  const hits = (typeof cases === "string" ? [] : cases)
    .filter(({ on = "added" }) => on !== side.name)
    .flatMap((one) => findMatches(one, side, "everywhere", resolver))
    // The conditions of a rule on removed code speak of the removal, so the new side is not held to them.
    .filter((hit) => side.name === "added" || typeof judge(hit) !== "string");
  // Without its `where`, a match is no more than a node of some role, and stands only for the very same code.
  const isAlike = (hit: Hit) => side.name === "removed" || hit.case.where.length === 0;
  const tokens = hits
    .filter((hit) => side.changed.has(lineOf(hit)))
    .map((hit) => ({ isSpent: false, code: codeOf(hit), shapes: isAlike(hit) ? [shapeOf(hit)] : [] }));
  return {
    lines: new Set(hits.filter((hit) => isAlike(hit) || !side.changed.has(lineOf(hit))).map(lineOf)),
    byCode: indexBy(tokens, ({ code }) => [code]),
    byShape: indexBy(tokens, ({ shapes }) => shapes),
  };
}

/** A link of a chain of calls starts with the chain, but stands where it is named. */
function lineOf({ side, start, node, frame, case: { regex } }: Hit): number {
  return side.source.lineAt(node?.role === "call" && !frame && !regex ? calleeExtent(node).end - 1 : start);
}

/** The hit as no formatter can alter it. A match in plain text is too short to stand for itself without its line. */
function codeOf(hit: Hit): string {
  return hit.node && !hit.case.regex ? codeOfNode(hit.frame?.call ?? hit.node.outer) : normalised(writtenOf(hit));
}

/** The same, with the names of variables left out, and a call by the name that it resolves to. */
function shapeOf(hit: Hit): string {
  const { node, resolver, side } = hit;
  if (!side.source.language) return normalised(writtenOf(hit));
  const isCall = node?.role === "call" && hit.case.calls !== undefined && !hit.frame && !node.part("template");
  const callee = isCall ? `${resolver.callee(node).names.at(-1)?.path.at(-1)} ` : "";
  const parts = isCall ? node.parts("arguments") : node && !hit.frame && !hit.case.regex ? [node] : undefined;
  const text = parts?.map((part) => withImportsSpeltOut(part, resolver)).join() ?? writtenOf(hit);
  const words = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|(?<![\w.@])[a-z_]\w*\b(?!\s*\()/g;
  const blank = (word: string): string => (/^["']/.test(word) ? word.replace(/\{\w+|\$\w+/g, "_") : "_");
  return (
    callee + normalised(text.slice(0, MAX_COMPARED).replace(words, blank)).replace(/[()]/g, "").replaceAll("::", ".")
  );
}

function withImportsSpeltOut(node: Node, resolver: Resolver): string {
  const end = Math.min(node.end, node.start + MAX_COMPARED);
  let [text, offset] = ["", node.start];
  for (const one of descendantsOf(node, { start: node.start, end })) {
    const name = resolver.importedNameOf(one);
    if (!name) continue;
    text += node.tree.text.slice(offset, one.start) + name.join(".");
    offset = one.end;
  }
  return text + node.tree.text.slice(offset, Math.max(end, offset));
}

function writtenOf(hit: Hit): string {
  const { start, end } = hit.node ? hit : hit.side.wholeLines(hit);
  return textOf(hit).slice(start, Math.min(end, start + MAX_COMPARED));
}
