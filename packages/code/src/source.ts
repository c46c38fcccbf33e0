import type { SgNode } from "@ast-grep/napi";
import { splitLines } from "@ocrl/contracts";
import { languageOf } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";
import type { LineRange } from "./nodes.ts";
import { parse } from "./parser.ts";

/** A tree takes some fifty times the memory of its text, so past this length only the latest used are kept. */
const MAX_PARSED = { length: 1_000_000, spared: 8 };

/** One version of one file. Everything derived from the text is worked out on first use. */
export class Source {
  static readonly #parsed = new Set<Source>();
  static #parsedLength = 0;
  readonly language: Language | undefined;
  #lines: string[] | undefined;
  #offsets: number[] | undefined;
  #tree: SgNode | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.language = languageOf(path);
  }

  /** With their line ends; line N is at index N - 1. */
  get lines(): readonly string[] {
    this.#lines ??= splitLines(this.text);
    return this.#lines;
  }

  /** Whether it is read as code: its language is known, and the grammar can parse it here. */
  get isCode(): boolean {
    return this.language !== undefined;
  }

  /** Absent for a language with no table. Its positions count UTF-16 units, as strings do. */
  get tree(): SgNode | undefined {
    if (!this.language) return undefined;
    this.#tree ??= parse(this.language, this.text);
    if (!Source.#parsed.delete(this)) Source.#parsedLength += this.text.length;
    Source.#parsed.add(this);
    for (const oldest of Source.#parsed) {
      if (Source.#parsedLength <= MAX_PARSED.length || Source.#parsed.size <= MAX_PARSED.spared) break;
      Source.#parsed.delete(oldest);
      Source.#parsedLength -= oldest.text.length;
      oldest.#tree = undefined;
    }
    return this.#tree;
  }

  /** Where a line starts in `text`; past the last line, the text's length. */
  offsetOf(line: number): number {
    if (!this.#offsets) {
      this.#offsets = [0];
      for (const { length } of this.lines) this.#offsets.push((this.#offsets.at(-1) ?? 0) + length);
    }
    return this.#offsets[line - 1] ?? this.text.length;
  }

  slice({ first, last }: LineRange): string {
    return this.lines.slice(Math.max(first - 1, 0), last).join("");
  }
}
