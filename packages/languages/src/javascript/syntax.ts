import type { OxcError } from "oxc-parser";
import { lineAround, type SyntaxCheck } from "../syntax/check.ts";

/** What holds only for a whole module: a script may be a function's body, and a component exports its snippets. */
const OF_MODULES = /'return' statement can only|^Export '.*' is not defined/;
/** What stops every tool. One that only strips types lets most of TypeScript's other complaints pass. */
const FATAL =
  /^(?:Expected|Unexpected|Unterminated|Invalid|Adjacent|`await`)|already been declared|only be used at the top level/;
/** Proposals that Babel compiles, and the directives of QML and ExtendScript. */
const EXTENSION = /\|>|::\w|(?:=>?|\(|\{) *do \{|^\s*export \w+(?:,| from )|(?:=>?|\?\?|\|\|) *throw |^[.#]\w+ /;
const OF_FLOW = /^import type(?:of)? [{\w]|^(?:export )?(?:opaque )?type \w+ = |[\w)]: \?[A-Za-z]/m;
/** The parser recurses in native code, where running out of stack ends the process. */
const MAX_DEPTH = 1500;
const MAX_CHAIN = 10_000;

/** The parser loads so quickly that every file is put to it. */
export const checkSyntax: SyntaxCheck = async ({ path, text, tree }) => {
  const isTyped = tree.language.id === "typescript";
  if (/@(?:no)?flow\b|^\s*<[?!]/.test(text) || (!isTyped && OF_FLOW.test(text))) return undefined;
  refuseDeepCode(text);
  const { parseSync } = await import("oxc-parser");
  const errorsAs = (lang: "jsx" | "ts" | "tsx" | "dts"): OxcError[] =>
    parseSync(path, text, { lang, sourceType: "unambiguous", showSemanticErrors: true }).errors.filter(
      ({ severity, message }) => severity === "Error" && !OF_MODULES.test(message),
    );
  const typed = tree.language.extensions.includes(".tsx") ? "tsx" : /\.d\.(?:\w+\.)?[cm]?ts$/.test(path) ? "dts" : "ts";
  const [error] = errorsAs(isTyped ? typed : "jsx");
  // Types in a JavaScript file are Flow's, which needs no pragma.
  if (!error || (!isTyped && errorsAs("tsx").length === 0 && /^(?:Expected|Unexpected|Missing)/.test(error.message)))
    return undefined;
  const offset = Math.max(0, ...error.labels.map(({ start }) => start));
  const line = lineAround(text, offset);
  const above = text.slice(Math.max(offset - line.length - 200, 0), offset);
  if (EXTENSION.test(line) || /@ts-(?:ignore|expect-error)/.test(above)) return undefined;
  const isUnsure = !FATAL.test(error.message) || text.includes("@ts-nocheck");
  return { offset, kind: "parser", text: error.message, isUnsure };
};

function refuseDeepCode(text: string): void {
  let [depth, chain, branches] = [0, 0, 0];
  for (const [token] of text.matchAll(/[-+*%&|^!~?:=<.;,()[\]{}]|\b(?:else|new|await|typeof|void|if|while|for)\b/g)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth = Math.max(depth - 1, 0);
    if (token === "else") branches++;
    chain = ";,".includes(token) ? 0 : chain + 1;
    if (depth > MAX_DEPTH || Math.max(chain, branches) > MAX_CHAIN) throw new RangeError("Nested too deeply");
  }
}
