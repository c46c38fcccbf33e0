import { readBlobs } from "./blobs.ts";
import { readInside } from "./disk.ts";
import { type Git, records } from "./run.ts";

/** The tracked regular files at one revision. Symlinks, submodules and untracked files are not in it. */
export interface Snapshot {
  list(): Promise<string[]>;
  /** The bytes of each path that exists and is no larger than `maxBytes`, in one call to git. */
  read(paths: readonly string[], maxBytes?: number): Promise<Map<string, Uint8Array>>;
  /** The text files that hold any of the words, as whole words. */
  filesWith(words: readonly string[]): Promise<string[]>;
}

export type Revision = { kind: "index" } | { kind: "worktree" } | { kind: "commit"; commit: string };

export function snapshotOf(git: Git, revision: Revision): Snapshot {
  let listing: Promise<Map<string, string>> | undefined;
  const blobIds = (): Promise<Map<string, string>> => (listing ??= listBlobs(git, revision));
  return {
    list: async () => [...(await blobIds()).keys()],

    async read(paths, maxBytes) {
      const files = new Map<string, Uint8Array>();
      if (paths.length === 0) return files;
      const ids = await blobIds();
      const tracked = paths.flatMap((path) => (ids.has(path) ? [{ path, id: ids.get(path) as string }] : []));
      const stored = revision.kind === "worktree" ? [] : tracked.map(({ id }) => id);
      const blobs = await readBlobs(git, stored, maxBytes);
      for (const { path, id } of tracked) {
        const bytes = revision.kind === "worktree" ? await readInside(git.cwd, path, maxBytes) : blobs.get(id);
        if (bytes) files.set(path, bytes);
      }
      return files;
    },

    async filesWith(words) {
      const patterns = words.filter((word) => /^[^\n\0]+$/.test(word));
      if (patterns.length === 0) return [];
      const where = revision.kind === "commit" ? [revision.commit] : revision.kind === "index" ? ["--cached"] : [];
      const flags = ["-l", "-z", "-w", "-E", "-I", "--no-color", "--no-textconv", "--full-name", "-f", "-"];
      const found = await git.answer(["grep", ...flags, ...where, "--"], {
        // One alternation is one scan; a list of fixed strings is a scan for each.
        input: patterns.map((word) => word.replace(/[\\^$.*+?()[{|]/g, "\\$&")).join("|"),
      });
      const prefix = revision.kind === "commit" ? `${revision.commit}:` : "";
      return records(found).map((name) => name.slice(prefix.length));
    },
  };
}

/** The blob id of each regular file, by path. */
async function listBlobs(git: Git, revision: Revision): Promise<Map<string, string>> {
  const listing = await git.text(
    revision.kind === "commit"
      ? ["ls-tree", "-r", "-z", "--full-tree", revision.commit]
      : ["ls-files", "--stage", "-z"],
  );
  const ids = new Map<string, string>();
  for (const [, id, path] of listing.matchAll(/(?<=^|\0)100\d{3} (?:blob )?(\w+)(?: \d)?\t([^\0]+)/g)) {
    ids.set(path as string, id as string);
  }
  return ids;
}
