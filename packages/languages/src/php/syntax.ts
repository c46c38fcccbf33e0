import { offsetAt, type SyntaxCheck } from "../syntax/check.ts";

/** PHP allows no output before these, though both parsers do. */
const MUST_BE_FIRST =
  /^<\?php\s+(?:(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*(namespace(?=\s+\w)|declare(?=\s*\(\s*strict))/;
/** What PHP 8.5 added, each with older code of the same length. */
const NEWER: [RegExp, string][] = [
  [/\|>/g, "||"],
  [/(?<=[(,]\s{0,40})final(?=\s)/gi, "     "],
  [/\(void\)/gi, "(bool)"],
  [/\bclone(?=\s*\()/gi, "alone"],
];

/** The parser is asked only about what the grammar refuses. Neither is sure to know the newest syntax. */
export const checkSyntax: SyntaxCheck = async ({ path, text, tree }) => {
  if (path.endsWith(".blade.php")) return undefined;
  const start = text.indexOf("<?");
  const first = MUST_BE_FIRST.exec(text.slice(start, start + 5000))?.[1];
  if (first && !/^(?:#!.*\r?\n)?$/.test(text.slice(0, start))) return { offset: 0, kind: "output", text: first };
  if (tree.errors.length === 0) return undefined;
  const { Engine } = (await import("php-parser")).default;
  const code = NEWER.reduce((code, [newer, older]) => code.replace(newer, older), text);
  try {
    new Engine({ parser: { version: "8.5" }, lexer: { short_tags: !text.includes("<?xml") } }).parseCode(code, path);
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { lineNumber = 1, message } = error as SyntaxError & { lineNumber?: number };
    const reason = message.replace(/^Parse Error ?: (?:syntax error, )?| on line \d+$/g, "");
    return {
      offset: offsetAt(text, lineNumber),
      kind: "parser",
      text: reason,
      isUnsure: !/expecting '[;)\]}]'/.test(reason),
    };
  }
};
