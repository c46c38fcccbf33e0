import { type DiffFile, type HunkLine, hunkLines, splitLines } from "@ocrl/contracts";
import { Source } from "./source.ts";

/** Both sides of one changed file, rebuilt from its entry in the diff document. */
export class FileChange {
  readonly path: string;
  /** The lines of each hunk. */
  readonly hunks: readonly HunkLine[][];
  /** Line numbers on the new side, ascending. */
  readonly added = new Set<number>();
  /** From line numbers on the old side, ascending, to the new-side line that follows the removal. */
  readonly removed = new Map<number, number>();
  /** Only the hunks are known. Empty lines stand for the rest, so line numbers still hold. */
  readonly partial: boolean;
  #before: Source | undefined;
  #after: Source | undefined;

  constructor(readonly entry: DiffFile) {
    this.path = entry.path;
    this.hunks = entry.hunks.map(hunkLines);
    this.partial = entry.content === undefined && entry.status !== "added" && entry.status !== "deleted";
    for (const { kind, oldLine, newLine } of this.hunks.flat()) {
      if (kind === "added") this.added.add(newLine);
      if (kind === "removed") this.removed.set(oldLine, newLine);
    }
  }

  get before(): Source {
    this.#before ??= new Source(this.entry.old_path ?? this.path, this.#rebuild("added"));
    return this.#before;
  }

  get after(): Source {
    this.#after ??= new Source(this.path, this.#rebuild("removed"));
    return this.#after;
  }

  /** Lays the hunks, less their lines of one kind, over the content. */
  #rebuild(without: HunkLine["kind"]): string {
    const content = splitLines(this.entry.content ?? "");
    const lines: string[] = [];
    let next = 1;
    for (const { kind, text, newLine } of this.hunks.flat()) {
      for (; next < newLine; next++) lines.push(content[next - 1] ?? "\n");
      if (kind !== without) lines.push(text);
      if (kind !== "removed") next++;
    }
    return lines.concat(content.slice(next - 1)).join("");
  }
}
