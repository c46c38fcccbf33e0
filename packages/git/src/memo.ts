const MAX_BYTES = 16 * 2 ** 20;

/** What git printed for commands that name only object ids. Starting git is most of what a warm review costs. */
export class Memo {
  readonly #outputs = new Map<string, Buffer>();
  #bytes = 0;

  get(key: string): Buffer | undefined {
    return this.#outputs.get(key);
  }

  /** The oldest make room. */
  set(key: string, output: Buffer): void {
    if (this.#outputs.has(key) || key.length + output.length > MAX_BYTES / 4) return;
    this.#outputs.set(key, output);
    this.#bytes += key.length + output.length;
    for (const [oldest, { length }] of this.#outputs) {
      if (this.#bytes <= MAX_BYTES) break;
      this.#outputs.delete(oldest);
      this.#bytes -= oldest.length + length;
    }
  }
}
