/** The tracked regular files at one revision. Symlinks, submodules and untracked files are not in it. */
export interface Snapshot {
  list(): Promise<string[]>;
  /** The bytes of each path that exists, in one call to git. */
  read(paths: readonly string[]): Promise<Map<string, Uint8Array>>;
  /** The text files that hold any of the words, as whole words. */
  filesWith(words: readonly string[]): Promise<string[]>;
}

export type Revision = { kind: "index" } | { kind: "worktree" } | { kind: "commit"; commit: string };
