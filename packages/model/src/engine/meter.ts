import type { Speed } from "../model.ts";

/** Fewer tokens than this say little of the speed. */
const ENOUGH_TOKENS = 16;

/** Counts a model's tokens, and times them. */
export class Meter {
  tokensRead = 0;
  tokensWritten = 0;
  readonly #timed = { reading: { tokens: 0, ms: 0 }, writing: { tokens: 0, ms: 0 } };

  read(tokens: number, ms: number): void {
    this.tokensRead += tokens;
    this.#time("reading", tokens, ms);
  }

  /** One token was sampled after `fed` were evaluated. The first of those is the token sampled before. */
  wrote(fed: number, ms: number): void {
    this.tokensRead += fed - 1;
    this.tokensWritten++;
    if (fed === 1) this.#time("writing", 1, ms);
  }

  /** As far as it is known. */
  speed(): Partial<Omit<Speed, "measured">> {
    const known = Object.entries(this.#timed).filter(([, { tokens }]) => tokens >= ENOUGH_TOKENS);
    return Object.fromEntries(known.map(([work, { tokens, ms }]) => [work, (1000 * tokens) / ms]));
  }

  #time(work: "reading" | "writing", tokens: number, ms: number): void {
    this.#timed[work].tokens += tokens;
    this.#timed[work].ms += ms;
  }
}
