import { type FileChange, Source } from "@ocrl/code";
import type { Snapshot } from "@ocrl/git";
import { maskText } from "../secrets/index.ts";

/** The tracked files at the reviewed revision with the diff laid over them, secrets masked. */
export class Codebase {
  readonly #changed = new Map<string, Source>();
  /** Paths for which the snapshot does not speak. */
  readonly #overlaid = new Set<string>();
  readonly #read = new Map<string, Source>();

  constructor(
    files: readonly FileChange[],
    private readonly snapshot: Snapshot | undefined,
    private readonly isIgnored: (path: string) => boolean,
  ) {
    for (const { path, entry, after } of files) {
      this.#overlaid.add(path);
      if (entry.status === "renamed" && entry.old_path) this.#overlaid.add(entry.old_path);
      if (entry.status !== "deleted") this.#changed.set(path, after);
    }
  }

  async list(): Promise<string[]> {
    return [...this.#changed.keys(), ...this.#fromSnapshot((await this.snapshot?.list()) ?? [])];
  }

  /** The files that hold any of the words. A changed file may hold one only as part of a longer word. */
  async filesWith(words: readonly string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const changed = [...this.#changed.values()].filter(({ text }) => words.some((word) => text.includes(word)));
    return [...changed.map(({ path }) => path), ...this.#fromSnapshot((await this.snapshot?.filesWith(words)) ?? [])];
  }

  /** Those of the paths that exist. */
  async read(paths: readonly string[]): Promise<Source[]> {
    const unread = this.#fromSnapshot(paths).filter((path) => !this.#read.has(path));
    if (this.snapshot && unread.length > 0) {
      for (const [path, bytes] of await this.snapshot.read(unread)) {
        this.#read.set(path, new Source(path, await maskText(new TextDecoder().decode(bytes), path)));
      }
    }
    return paths.flatMap((path) => this.#changed.get(path) ?? this.#read.get(path) ?? []);
  }

  #fromSnapshot(paths: readonly string[]): string[] {
    return paths.filter((path) => !this.#overlaid.has(path) && !this.isIgnored(path));
  }
}
