import { basename } from "node:path/posix";
import { type FileChange, foldersAbove, Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import type { Snapshot } from "@ocrl/git";
import { byFolder, Layout } from "./layout.ts";

export interface FileOptions {
  isIgnored(path: string): boolean;
  /** Decodes a file of the snapshot, and masks its secrets. */
  toText(bytes: Uint8Array, path: string): string;
}

/** git's output is held whole, so files are read this many at a time. */
const BATCH = 200;
const MAX_CODE_BYTES = 5_000_000;
/** Where a batch is too much for that, it holds data, and only the files up to this size are read. */
const MAX_DATA_BYTES = 300_000;

/** The tracked files at the reviewed revision, with the diff laid over them. */
export class Files {
  /** The new side of each changed file that still exists. */
  readonly changed = new Map<string, Source>();
  /** Paths for which the snapshot does not speak. */
  readonly #overlaid = new Set<string>();
  readonly #read = new Map<string, Source | undefined>();
  #listing: Promise<Listing> | undefined;
  #layout: Promise<Layout | undefined> | undefined;

  constructor(
    files: readonly FileChange[],
    private readonly snapshot: Snapshot | undefined,
    private readonly options: FileOptions,
  ) {
    for (const { path, entry, after } of files) {
      this.#overlaid.add(path);
      if (entry.status === "renamed" && entry.old_path) this.#overlaid.add(entry.old_path);
      if (entry.status !== "deleted") this.changed.set(path, after);
    }
  }

  async list(): Promise<string[]> {
    return [...this.changed.keys(), ...this.#fromSnapshot((await this.snapshot?.list()) ?? [])];
  }

  /** The files that hold any of the words. A changed file may hold one only as part of a longer word. */
  async filesWith(words: readonly string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const changed = [...this.changed.values()].filter(({ text }) => words.some((word) => text.includes(word)));
    return [...changed.map(({ path }) => path), ...this.#fromSnapshot((await this.snapshot?.filesWith(words)) ?? [])];
  }

  /** Those of the paths that exist, and are not too long to be code. */
  async read(paths: readonly string[]): Promise<Source[]> {
    const unread = this.#fromSnapshot(paths).filter((path) => !this.#read.has(path));
    for (let index = 0; index < unread.length; index += BATCH) await this.#load(unread.slice(index, index + BATCH));
    return paths.flatMap((path) => this.changed.get(path) ?? this.#read.get(path) ?? []);
  }

  listing(): Promise<Listing> {
    this.#listing ??= (async () => {
      const paths = [...this.changed.keys()].concat((await this.snapshot?.list()) ?? []);
      return new Listing(paths, (path) => this.changed.has(path) || this.#fromSnapshot([path]).length > 0);
    })();
    return this.#listing;
  }

  /** Absent for a patch, which says nothing of the files that it leaves alone. */
  layout(): Promise<Layout | undefined> {
    this.#layout ??= (async () => {
      if (!this.snapshot) return undefined;
      const [paths, links] = await Promise.all([this.snapshot.list(), this.snapshot.links()]);
      const kept = paths.filter((path) => !this.#overlaid.has(path));
      return new Layout([...this.changed.keys()].concat(kept), links, (wanted) => this.read(wanted));
    })();
    return this.#layout;
  }

  async #load(paths: readonly string[]): Promise<void> {
    const { snapshot, options } = this;
    // Asking for the sizes first takes another call to git, which is seldom needed.
    const files = await snapshot?.read(paths).catch(() => snapshot.read(paths, MAX_DATA_BYTES));
    for (const path of paths) {
      const bytes = files?.get(path);
      const source =
        bytes && bytes.length <= MAX_CODE_BYTES ? new Source(path, options.toText(bytes, path)) : undefined;
      if (!this.#read.has(path)) this.#read.set(path, source);
    }
  }

  #fromSnapshot(paths: readonly string[]): string[] {
    return paths.filter((path) => !this.#overlaid.has(path) && !this.options.isIgnored(path));
  }
}

/** The paths of a repository. `isShown` is costly, so it is asked only of those that are found. */
export class Listing {
  readonly #paths: Set<string>;
  #byName: Map<string, string[]> | undefined;
  #byFolder: Map<string, string[]> | undefined;
  #folders: Set<string> | undefined;

  constructor(
    paths: readonly string[],
    private readonly isShown: (path: string) => boolean,
  ) {
    this.#paths = new Set(paths);
  }

  has(path: string): boolean {
    return this.#paths.has(path) && this.isShown(path);
  }

  endingWith(suffix: string): string[] {
    this.#byName ??= groupBy(this.#paths, (path) => path.slice(path.lastIndexOf("/") + 1));
    return (this.#byName.get(basename(suffix)) ?? []).filter(
      (path) => `/${path}`.endsWith(`/${suffix}`) && this.isShown(path),
    );
  }

  inFolder(folder: string): string[] {
    return this.#index.get(folder)?.filter(this.isShown) ?? [];
  }

  hasFolder(path: string): boolean {
    this.#folders ??= new Set([...this.#index.keys()].flatMap((one) => foldersAbove(`${one}/.`)));
    return this.#folders.has(path || ".");
  }

  filter(isWanted: (path: string) => boolean): string[] {
    return [...this.#paths].filter((path) => isWanted(path) && this.isShown(path));
  }

  get #index(): Map<string, string[]> {
    this.#byFolder ??= byFolder(this.#paths);
    return this.#byFolder;
  }
}
