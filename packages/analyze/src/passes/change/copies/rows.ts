import { type Source, wordsOf } from "@ocrl/code";
import { memoised } from "@ocrl/contracts";
import { COMMENT_START } from "../comment-start.ts";

/** A name, a number or a string. */
export interface Word {
  text: string;
  /** In lower case and in the singular. */
  parts: string[];
}

const WORD = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$]+/g;
const MAX_LINE = 300;

/** A line of code, as copies are compared. */
export class Row {
  /** Its punctuation, with a blank for each word. Lines that differ only in their words have the same. */
  readonly shape: string;
  #words: Word[] | undefined;

  constructor(
    readonly source: Source,
    readonly line: number,
    private readonly code: string,
    private readonly wordOf: (text: string) => Word,
  ) {
    this.shape = code.replace(WORD, "_").replace(/\s+|[,;]$/g, "");
  }

  get words(): Word[] {
    this.#words ??= (this.code.match(WORD) ?? []).map(this.wordOf);
    return this.#words;
  }
}

/** Gives a file's rows, without blank lines and comments. Each file is read once, and each word taken apart once. */
export function rowReader(): (source: Source) => Row[] {
  const wordOf = memoised((text: string) => ({ text, parts: partsOf(text) }));
  return memoised((source: Source) =>
    source.lines.flatMap((whole, index) => {
      const text = whole.trim();
      if (text === "" || text.length > MAX_LINE || COMMENT_START.test(text)) return [];
      return new Row(source, index + 1, text.replace(/\s(?:\/\/|#) [^"']*$/, ""), wordOf);
    }),
  );
}

function partsOf(text: string): string[] {
  return text
    .split(/(\d+)/)
    .flatMap((piece, index) => (index % 2 === 1 ? piece : wordsOf(piece)))
    .map((word) => word.replace(/(?<=\w{3})ies$/, "y").replace(/(?<=\w\w[^su])s$/, ""));
}
