import { countLeading, splitLines } from "@ocrl/contracts";
import { detectLanguage, type Embedded, type Extent, hasGrammar, type Language } from "@ocrl/languages";
import { cachedFacts } from "./facts/cache.ts";
import type { Facts } from "./facts/facts.ts";

/** Lines count from 1, and both ends are inside. */
export interface LineRange {
  first: number;
  last: number;
}

/** Words and signs. Each takes about a kilobyte of memory once parsed, so a file with more is read only as text. */
export const MAX_TOKENS = 700_000;

/** One version of one file. Everything derived from the text is worked out on first use. */
export class Source {
  #detected: ReturnType<typeof detectLanguage> | undefined;
  #tokens: number | undefined;
  #lines: string[] | undefined;
  #offsets: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  /** That of its code, which in a page or a notebook is only a part of its text. */
  get language(): Language | undefined {
    this.#detected ??= detectLanguage(this.path, this.text);
    return this.#detected.language;
  }

  get embedded(): Embedded | undefined {
    return this.language && this.#detected?.embedded;
  }

  /** What is parsed: the text, or the code that it embeds, at the same offsets. */
  get code(): string {
    return this.embedded?.code ?? this.text;
  }

  /** The words and signs of its code, counted no further than just past the limit. */
  get tokens(): number {
    if (this.#tokens === undefined) {
      const token = /\w+|\S/g;
      this.#tokens = 0;
      while (this.#tokens <= MAX_TOKENS && token.test(this.code)) this.#tokens++;
    }
    return this.#tokens;
  }

  get isTooLong(): boolean {
    return this.text.length > MAX_TOKENS && this.language !== undefined && this.tokens > MAX_TOKENS;
  }

  /** Whether it is read as code: its language is known, and the grammar can parse it here. */
  get isCode(): boolean {
    return this.language !== undefined && !this.isTooLong && hasGrammar(this.language.grammar);
  }

  /** Absent unless it `isCode`. */
  get facts(): Facts | undefined {
    return this.isCode ? cachedFacts(this) : undefined;
  }

  /** With their line ends; line N is at index N - 1. */
  get lines(): readonly string[] {
    this.#lines ??= splitLines(this.text);
    return this.#lines;
  }

  /** Where a line starts in `text`; past the last line, the text's length. */
  offsetOf(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }

  lineAt(offset: number): number {
    return (
      Math.min(
        countLeading(this.#starts, (start) => start <= offset),
        this.lines.length,
      ) || 1
    );
  }

  linesOf({ start, end }: Extent): LineRange {
    return { first: this.lineAt(start), last: this.lineAt(Math.max(end - 1, start)) };
  }

  extentOf({ first, last }: LineRange): Extent {
    return { start: this.offsetOf(first), end: this.offsetOf(last + 1) };
  }

  slice({ first, last }: LineRange): string {
    return this.lines.slice(Math.max(first - 1, 0), last).join("");
  }

  get #starts(): readonly number[] {
    if (!this.#offsets) {
      this.#offsets = [0];
      for (const { length } of this.lines) this.#offsets.push((this.#offsets.at(-1) ?? 0) + length);
    }
    return this.#offsets;
  }
}
