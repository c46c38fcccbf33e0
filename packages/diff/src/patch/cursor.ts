import { OcrlError } from "@ocrl/contracts";

/** A place in the lines of a patch. */
export class Cursor {
  #index = 0;
  #isCrlf = false;

  constructor(
    private readonly lines: readonly string[],
    private readonly name: string,
  ) {}

  /**
   * Call at a line that no file's content can be part of. If it ends in a carriage return, the patch was saved with
   * CRLF, and the lines from here on lose one. Otherwise a carriage return belongs to the patched file.
   */
  learnLineEnd(): void {
    this.#isCrlf = this.lines[this.#index]?.endsWith("\r") ?? false;
  }

  peek(ahead = 0): string | undefined {
    const line = this.lines[this.#index + ahead];
    return this.#isCrlf && line?.endsWith("\r") ? line.slice(0, -1) : line;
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
