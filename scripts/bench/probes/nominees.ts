import type { Unit } from "../../../packages/analyze/src/unit.ts";
import { type Extent, headerOf, type Span, Syntax } from "../../../packages/code/src/index.ts";

/** An edit that a loose rule proposes. Most are wrong: the model has to tell which. */
interface Nominee extends Extent {
  text: string;
}

const EXITS = /^(return|break|continue|throw|raise|goto|panic)\b/;

const RULES: Record<string, (syntax: Syntax, unit: Unit) => Nominee[]> = {
  "add an await": (syntax) =>
    syntax
      .spans("call")
      .filter((call) => {
        const owner = syntax.enclosing(call, "function");
        return (
          owner &&
          /\basync (?!fn)/.test(syntax.text(headerOf(syntax, owner))) &&
          !syntax.code.endsWith("await ", call.start)
        );
      })
      .map(({ start }) => ({ start, end: start, text: "await " })),
  "add an exit": (syntax) =>
    blocksOf(syntax).flatMap((statements) => {
      const last = statements.at(-1);
      if (!last || EXITS.test(syntax.text(last))) return [];
      const inLoop = syntax.enclosing(last, "loop") ? ["break", "continue"] : [];
      const exits = ["return", ...inLoop].map((exit) => exit + (syntax.text(last).endsWith(";") ? ";" : ""));
      return [
        { start: last.start, end: last.start, text: "return " },
        ...exits.map((exit) => ({ start: last.end, end: last.end, text: `\n${indentOf(syntax, last)}${exit}` })),
      ];
    }),
  "drop an operand": (syntax) =>
    syntax.spans("binary").flatMap(({ start, end, children: [left, right] }) => {
      const joins = left && right && /^\s*(&&|\|\||and|or|[-+*])\s*$/.test(syntax.code.slice(left.end, right.start));
      return joins ? [left, right].map((kept) => ({ start, end, text: syntax.text(kept) })) : [];
    }),
  "drop a statement": (syntax) =>
    adjacent(syntax).map(([first, second]) => ({ start: first.start, end: second.start, text: "" })),
  "swap two statements": (syntax) =>
    adjacent(syntax).map(([first, second]) => ({
      start: first.start,
      end: second.end,
      text: syntax.text(second) + syntax.code.slice(first.end, second.start) + syntax.text(first),
    })),
  "put the old lines back": (_, { file }) =>
    file.hunks.flatMap((hunk) =>
      hunk.flatMap(({ kind, newLine }, index) => {
        if (kind !== "removed" || hunk[index - 1]?.kind === "removed") return [];
        const next = hunk.findIndex((line, at) => at > index && line.kind === "context");
        const run = hunk.slice(index, next < 0 ? undefined : next);
        const old = run.filter((line) => line.kind === "removed").map(({ text }) => text);
        const { after } = file;
        return {
          start: after.offsetOf(newLine),
          end: after.offsetOf(newLine + run.length - old.length),
          text: old.join(""),
        };
      }),
    ),
};

/** The edits that lie within the unit's lines. */
export function nomineesOf(unit: Unit): Nominee[] {
  const { after } = unit.file;
  if (!after.tree || !after.language) return [];
  const syntax = new Syntax(after.text, after.tree, after.language);
  return Object.values(RULES)
    .flatMap((nominate) => nominate(syntax, unit))
    .filter(({ start, end }) => start >= after.offsetOf(unit.first) && end <= after.offsetOf(unit.last + 1));
}

function blocksOf(syntax: Syntax): Span[][] {
  return syntax.spans("block").map(({ children }) => children);
}

/** Each statement of one line, with the statement after it. */
function adjacent(syntax: Syntax): [Span, Span][] {
  return blocksOf(syntax).flatMap((statements) =>
    statements.flatMap((first, index): [Span, Span][] => {
      const second = statements[index + 1];
      return second && !syntax.text(first).includes("\n") ? [[first, second]] : [];
    }),
  );
}

function indentOf({ code }: Syntax, { start }: Span): string {
  return /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n", start) + 1))?.[0] ?? "";
}
