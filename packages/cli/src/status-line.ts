import { type Io, inert } from "./io.ts";

const CLEAR = "\r\u001b[K";

/** One line of progress, rewritten in place. Where standard error is no terminal it writes nothing. */
export class StatusLine {
  #isShown = false;

  constructor(private readonly io: Io) {}

  show(text: string): void {
    const { stderr, env } = this.io;
    if (!stderr.isTTY || env.TERM === "dumb") return;
    stderr.write(CLEAR + inert(text).slice(0, (stderr.columns || 80) - 1));
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) this.io.stderr.write(CLEAR);
    this.#isShown = false;
  }
}
