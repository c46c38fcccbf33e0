import type { SgNode } from "@ast-grep/napi";
import { splitLines } from "@ocrl/contracts";
import { languageOf } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";
import type { LineRange } from "./nodes.ts";
import { parse } from "./parser.ts";

/** One version of one file. Everything derived from the text is worked out on first use. */
export class Source {
  readonly language: Language | undefined;
  #lines: string[] | undefined;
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

  /** Absent for a language with no table. Its positions count UTF-16 units, as strings do. */
  get tree(): SgNode | undefined {
    this.#tree ??= this.language && parse(this.language, this.text);
    return this.#tree;
  }

  slice({ first, last }: LineRange): string {
    return this.lines.slice(Math.max(first - 1, 0), last).join("");
  }
}
