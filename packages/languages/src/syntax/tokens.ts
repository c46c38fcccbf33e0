// For languages with no parser at hand: what no version of them allows, however little of it the grammar knows.
import { blanked } from "../embedded/embedded.ts";
import type { Tree } from "../tree/node.ts";
import { lineAround, type SyntaxCheck, type SyntaxFault } from "./check.ts";

export interface TokenRules {
  /** The comments, strings and characters. The first that matches at a place wins. */
  literals: readonly RegExp[];
  /** Matches a file that `literals` may misread. */
  unreadable?: RegExp;
  /** `#if` chooses among pieces of code. */
  hasConditionals?: boolean;
  /** A macro may stand for a bracket. */
  hasMacros?: boolean;
  /** Matches a line of code that a semicolon must end, given that the grammar misses one there. */
  needsSemicolon?: RegExp;
}

export const LINE_COMMENT = /\/\/.*/;
export const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
/** Holds other comments, to a depth of three. */
export const NESTING_COMMENT = new RegExp(nested(3, (inner) => String.raw`/\*(?:[^*/]|\*(?!/)|/(?!\*)|${inner})*\*/`));
export const STRING = /(?<!\\)"(?:\\\r?\n|\\.|[^"\\\n])*"/;
export const CHARACTER = /(?<!\\)'(?:\\.|[^'\\\n])*'/;

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
const NEXT_STATEMENT =
  /^[ \t\r]*\n\s*(?:\}|(?!(?:instanceof|when|is|as|and|or|not|with|switch|else|where|from|select|join|orderby|group|into)\b)[a-z_])/i;
/** Where the grammar skips a token, it may only not know it. So the line must be plainly a statement, and complete. */
const WHOLE_STATEMENT =
  /^(?:return |throw |use |(?:[\w.:<>,?*&[\]]{1,80} ){1,4}[*&]?\w+ = )(?!.*\bfrom )(?:.*[\d)\]]|[\w.:]+)$/;
const DIRECTIVE = /^[ \t]*#(?:\\\r?\n|.)*/gm;

/** A fault needs both the grammar and a plain count of tokens against it. */
export function checkOfTokens(rules: TokenRules): SyntaxCheck {
  return async ({ text, tree }) => {
    if (tree.errors.length === 0 || rules.unreadable?.test(text)) return undefined;
    const literals = new RegExp(rules.literals.map(({ source }) => source).join("|"), "g");
    const code = text.replace(literals, (literal) => (literal.startsWith("/") ? " " : "0") + blanked(literal.slice(1)));
    if (rules.hasMacros && code.match(DIRECTIVE)?.some((line) => unbalancedIn(line))) return undefined;
    const builds = rules.hasConditionals ? [buildOf(code, "first"), buildOf(code, "last")] : [code];
    const faults = builds.map((build) => unclosedStringIn(build) ?? unbalancedIn(build));
    if (faults[0] && faults.every(Boolean)) return { ...faults[0], isUnsure: builds[0] !== code || rules.hasMacros };
    return missingSemicolon(code, tree, rules);
  };
}

/** The source of a regex for what holds itself, up to a depth. */
export function nested(depth: number, around: (inner: string) => string): string {
  return depth === 0 ? "(?!)" : around(nested(depth - 1, around));
}

function unclosedStringIn(code: string): SyntaxFault | undefined {
  const offset = code.indexOf('"');
  return offset < 0 ? undefined : { offset, kind: "unclosed", text: '"' };
}

function unbalancedIn(code: string): SyntaxFault | undefined {
  const open: number[] = [];
  const unclosed = (offset: number): SyntaxFault => ({ offset, kind: "unclosed", text: code.charAt(offset) });
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    const opener = OPENERS[bracket];
    const last = open.at(-1);
    if (!opener) open.push(index);
    else if (last !== undefined && code[last] === opener) open.pop();
    else if (last !== undefined && open.some((offset) => code[offset] === opener)) return unclosed(last);
    else return { offset: index, kind: "unopened", text: bracket };
  }
  return open.length > 0 ? unclosed(open.at(-1) as number) : undefined;
}

/** The code without its directives, and with one branch of each `#if`. */
function buildOf(code: string, branch: "first" | "last"): string {
  const pieces: string[] = [];
  const open: { start: number; isChosen: boolean }[] = [];
  const endBranch = (isLast: boolean): void => {
    const group = open.at(-1);
    if (!group) return;
    if (branch === "first" ? !group.isChosen : !isLast || !group.isChosen) {
      for (let index = group.start; index < pieces.length; index++) pieces[index] = blanked(pieces[index] as string);
    }
    open[open.length - 1] = { start: pieces.length, isChosen: branch === "last" || !group.isChosen };
  };
  let end = 0;
  for (const { 0: directive, index } of code.matchAll(DIRECTIVE)) {
    pieces.push(code.slice(end, index), blanked(directive));
    end = index + directive.length;
    const word = /^\s*#\s*(if|el|endif)/.exec(directive)?.[1];
    if (word === "if") open.push({ start: pieces.length, isChosen: !/#\s*if\s+(?:0|false)\b/.test(directive) });
    else if (word) endBranch(word === "endif");
    if (word === "endif") open.pop();
  }
  return pieces.join("") + code.slice(end);
}

/** The grammar's only complaint is at the end of a line, and the next line cannot continue that one. */
function missingSemicolon(code: string, { errors }: Tree, rules: TokenRules): SyntaxFault | undefined {
  const [error] = errors;
  if (!error || !rules.needsSemicolon || errors.length > 1) return undefined;
  const offset = [error.start, error.end]
    .map((place) => code.slice(0, place).trimEnd().length - 1)
    .find(
      (end) =>
        /[\w)\]+-]/.test(code.charAt(end)) &&
        NEXT_STATEMENT.test(code.slice(end + 1, end + 2000)) &&
        [rules.needsSemicolon, error.start === error.end ? undefined : WHOLE_STATEMENT].every(
          (pattern) => pattern?.test(lineAround(code, end).trim()) ?? true,
        ),
    );
  return offset === undefined ? undefined : { offset, kind: "missing", text: ";", isUnsure: true };
}
