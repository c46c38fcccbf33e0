import { grammarOf } from "../shared/modules.ts";
import { offsetAt, type SyntaxCheck } from "../syntax/check.ts";

const anyOf = (kinds: string) => ({ any: kinds.split(" ").map((kind) => ({ kind })) });
const within = (kinds: string) => ({ ...anyOf(kinds), stopBy: "end" as const });

/** What the grammar accepts and Python may not. */
const SUSPECTS = {
  rule: {
    any: [
      anyOf("print_statement exec_statement"),
      { kind: "return_statement", not: { inside: within("function_definition") } },
      { ...anyOf("break_statement continue_statement"), not: { inside: within("for_statement while_statement") } },
      { kind: "await", not: { inside: { kind: "function_definition", regex: "^async", stopBy: "end" as const } } },
      {
        kind: "keyword_argument",
        precedes: {
          regex: "^[^*#)\\\\]",
          not: { kind: "keyword_argument" },
          follows: { regex: "^,$" },
          stopBy: "end" as const,
        },
      },
      {
        ...anyOf("default_parameter typed_default_parameter"),
        precedes: { ...anyOf("identifier typed_parameter"), regex: "^\\w", stopBy: { regex: "^\\*" } },
      },
    ],
  },
};
const TOKEN =
  /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\\r?\n|\\.|(?!\2)[^\\\n])*\2|\\\r?\n|\n[ \t]*|[()[\]{}:,]|\w+=(?!=)|\w+|\S/g;
/** Ruff's codes for `break`, `continue`, `yield`, `return` and `await` out of place. */
const MISPLACED = ["F701", "F702", "F704", "F706", "F707", "PLE1142"];

/** Ruff's parser takes a tenth of a second to load, so it is asked only when there is cause. */
export const checkSyntax: SyntaxCheck = async ({ text, tree }) => {
  if (tree.errors.length === 0 && isWellLaidOut(text) && !grammarOf(tree.root).native.find(SUSPECTS)) return undefined;
  const { Workspace, PositionEncoding } = await import("@astral-sh/ruff-wasm-nodejs");
  const ruff = new Workspace({ "target-version": "py315", lint: { select: MISPLACED } }, PositionEncoding.Utf16);
  const faults: { code: string; message: string; start_location: { row: number; column: number } }[] = ruff.check(text);
  ruff.free();
  const fault = faults.find(({ code }) => !MISPLACED.includes(code)) ?? faults[0];
  if (!fault) return undefined;
  const offset = offsetAt(text, fault.start_location.row, fault.start_location.column);
  // A host may run a script as the body of a function, and Python 2 is still about.
  const isUnsure = MISPLACED.includes(fault.code) || /^\s*print [^(=]|^\s*except [\w.]+, \w+:|^#!.*python2/m.test(text);
  return { offset, kind: "parser", text: fault.message, isUnsure };
};

/** Whether blocks are indented as their colons say, and no call repeats a keyword. The grammar minds neither. */
function isWellLaidOut(text: string): boolean {
  const indents = ["\n"];
  const brackets: Set<string>[] = [];
  let [last, indent]: [string, string | undefined] = ["", undefined];
  for (const [token] of `\n${text}`.matchAll(TOKEN)) {
    if (token.startsWith("\n")) indent = brackets.length === 0 ? token : undefined;
    if (/^[\n#\\]/.test(token)) continue;
    if (indent !== undefined && last === ":") {
      const outer = indents.at(-1) as string;
      if (indent === outer || !indent.startsWith(outer)) return false;
      indents.push(indent);
    } else if (indent !== undefined) {
      if (!indents.includes(indent)) return false;
      indents.length = indents.indexOf(indent) + 1;
    }
    if ("([{".includes(token)) brackets.push(new Set());
    else if (")]}".includes(token)) brackets.pop();
    else if (token.endsWith("=") && token.length > 1 && "(,".includes(last)) {
      if (brackets.at(-1)?.has(token)) return false;
      brackets.at(-1)?.add(token);
    }
    [last, indent] = [token, undefined];
  }
  return last !== ":";
}
