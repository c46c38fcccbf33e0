import { OcrlError } from "@ocrl/contracts";

/** A place in the lines of a patch. */
export class Cursor {
  #index = 0;
  #padding = "";

  constructor(
    private readonly lines: readonly string[],
    private readonly name: string,
  ) {}

  /**
   * Call at a line that no file's content can be part of. If it ends in a carriage return, the patch was saved with
   * CRLF; if it ends in the same spaces as the next, every line was padded. The lines from here on lose that ending.
   * Otherwise a carriage return or a space belongs to the patched file.
   */
  learnLineEnd(): void {
    const [ending = "", next] = this.lines
      .slice(this.#index, this.#index + 2)
      .map((line) => line.slice(line.trimEnd().length));
    this.#padding = ending === next && !ending.startsWith("\t") ? ending : ending.endsWith("\r") ? "\r" : "";
  }

  peek(ahead = 0): string | undefined {
    const line = this.lines[this.#index + ahead];
    return this.#padding && line?.endsWith(this.#padding) ? line.slice(0, -this.#padding.length) : line;
  }

  /** Moves on by one line, and gives the line passed. */
  take(): string | undefined {
    const line = this.peek();
    this.#index++;
    return line;
  }

  fault(problem: string, hint = "Make the patch again, and pass all of it."): OcrlError {
    return new OcrlError(`${this.name}, line ${Math.min(this.#index + 1, this.lines.length)}: ${problem}.`, hint);
  }
}
