import type { Readable } from "node:stream";
import type { ResultPromise } from "execa";

export interface GitObject {
  id: string;
  type: string;
  bytes: Buffer;
}

/** An answer to `git cat-file --batch`. An object that git does not know has a line and no content. */
const HEADER = /^([0-9a-f]{40,64}) (\w+) (\d+)$/;
const IDLE_MS = 1000;

/** Keeps one `git cat-file --batch` running, since starting git costs more than most of its answers. */
export class ObjectReader {
  #git: ResultPromise | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly start: () => ResultPromise | undefined,
    private readonly maxBytes: number,
  ) {}

  /** What git prints for the names. Nothing if it stops or prints too much: a run of its own then tells why. */
  read(names: readonly string[]): Promise<Buffer | undefined> {
    const answer = this.#last.then(() => this.#ask(names));
    this.#last = answer;
    return answer;
  }

  async #ask(names: readonly string[]): Promise<Buffer | undefined> {
    clearTimeout(this.#idle);
    this.#git ??= this.start();
    const git = this.#git;
    if (!git?.stdin || !git.stdout?.readable) return this.#stop();
    const handles = [git, git.stdin, git.stdout] as Partial<NodeJS.RefCounted>[];
    for (const handle of handles) handle.ref?.();
    const answer = answerFrom(git.stdout, names.length, this.maxBytes);
    git.stdin.write(`${names.join("\n")}\n`);
    if (!(await answer)) return this.#stop();
    // It must not keep this process alive. It ends by itself once its input is closed.
    for (const handle of handles) handle.unref?.();
    this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    return answer;
  }

  #stop(): undefined {
    this.#git?.stdin?.destroy();
    this.#git?.stdout?.destroy();
    this.#git = undefined;
  }
}

/** The answers in order, with nothing in place of an unknown object. */
export function objectsIn(output: Buffer): (GitObject | undefined)[] {
  const objects: (GitObject | undefined)[] = [];
  for (let offset = 0; offset < output.length; ) {
    const start = output.indexOf("\n", offset) + 1 || output.length;
    const [, id, type = "", size] = HEADER.exec(output.toString("latin1", offset, start - 1)) ?? [];
    offset = id ? start + Number(size) + 1 : start;
    objects.push(id ? { id, type, bytes: output.subarray(start, offset - 1) } : undefined);
  }
  return objects;
}

function answerFrom(output: Readable, count: number, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let [headers, header, content, room] = [count, "", 0, maxBytes];
  return new Promise((resolve) => {
    const settle = (isWhole = false): void => {
      output.off("data", take).off("close", stop);
      resolve(isWhole ? Buffer.concat(chunks) : undefined);
    };
    const stop = (): void => settle();
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      room -= chunk.length;
      let offset = content;
      while (offset < chunk.length) {
        const end = chunk.indexOf("\n", offset);
        header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
        if (end < 0) break;
        offset = end + 2 + Number(HEADER.exec(header)?.[3] ?? -1);
        [headers, header] = [headers - 1, ""];
      }
      content = Math.max(offset - chunk.length, 0);
      if (content > room) stop();
      else if (headers === 0 && content === 0) settle(true);
    };
    output.on("data", take).on("close", stop);
  });
}
