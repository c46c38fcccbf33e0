import { type Source, wordsOf } from "@ocrl/code";
import { COMMENT_START } from "../comment-start.ts";

/** A name, a number or a string. */
export interface Word {
  text: string;
  /** In lower case and in the singular. */
  parts: string[];
}

/** A line of code, as copies are compared. */
export interface Row {
  source: Source;
  line: number;
  /** Its punctuation, with a blank for each word. Lines that differ only in their words have the same. */
  shape: string;
  words: Word[];
}

const WORD = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$]+/g;
const MAX_LINE = 300;

/** Without blank lines and comments. */
export function rowsOf(source: Source): Row[] {
  return source.lines.flatMap((whole, index) => {
    const text = whole.trim();
    if (text === "" || text.length > MAX_LINE || COMMENT_START.test(text)) return [];
    const code = text.replace(/\s(?:\/\/|#) [^"']*$/, "");
    let words: Word[] | undefined;
    return {
      source,
      line: index + 1,
      shape: code.replace(WORD, "_").replace(/\s+|[,;]$/g, ""),
      get words() {
        words ??= (code.match(WORD) ?? []).map((one) => ({ text: one, parts: partsOf(one) }));
        return words;
      },
    };
  });
}

function partsOf(text: string): string[] {
  return text
    .split(/(\d+)/)
    .flatMap((piece, index) => (index % 2 === 1 ? piece : wordsOf(piece)))
    .map((word) => word.replace(/(?<=\w{3})ies$/, "y").replace(/(?<=\w\w[^su])s$/, ""));
}
