import { presentObjects, readBlobs } from "./blobs.ts";
import { readInside } from "./disk.ts";
import { failureOf, type Git, isMissingObject, records } from "./run.ts";

/** The regular files at one revision. The working tree also has the untracked files that git does not ignore. */
export interface Snapshot {
  list(): Promise<string[]>;
  /** The symbolic links and submodules, which `list` leaves out. */
  links(): Promise<string[]>;
  /** The blob of each file, by path. For the working tree it is the one in the index, if any. */
  blobIds(): Promise<ReadonlyMap<string, string>>;
  /** The names of the untracked files, as their bytes read in Latin-1. */
  untracked(): Promise<string[]>;
  /** The files of the working tree that a sparse checkout keeps off the disk. They are read from the index. */
  offDisk(): Promise<ReadonlySet<string>>;
  /** The bytes of each path that exists and is no larger than `maxBytes`. */
  read(paths: readonly string[], maxBytes?: number): Promise<Map<string, Uint8Array>>;
  /** The text files that hold any of the words, as whole words. */
  filesWith(words: readonly string[]): Promise<string[]>;
  /** The files that were to be read or searched so far, and that a partial clone lacks. */
  readonly missing: ReadonlySet<string>;
}

export type Revision = { kind: "index" } | { kind: "worktree" } | { kind: "commit"; commit: string };

type Place = Revision | { kind: "untracked" };

interface Listing {
  ids: Map<string, string>;
  offDisk: Set<string>;
  links: string[];
  /** From each untracked path to its bytes, read in Latin-1. */
  untracked: Map<string, string>;
}

/** Keeps a command line within what every system allows. */
const PATHS_PER_CALL = 200;
const GREP_PLACES = { index: ["--cached"], worktree: [], untracked: ["--untracked"] };

export function snapshotOf(git: Git, revision: Revision): Snapshot {
  let pending: Promise<Listing> | undefined;
  const listing = (): Promise<Listing> => (pending ??= listFiles(git, revision));
  const missing = new Set<string>();

  /** Those of the paths whose blobs the clone has. */
  async function present(paths: readonly string[]): Promise<string[]> {
    const { ids } = await listing();
    const idOf = (path: string): string => ids.get(path) as string;
    const had = await presentObjects(git, paths.map(idOf));
    for (const path of paths) if (!had.has(idOf(path))) missing.add(path);
    return paths.filter((path) => !missing.has(path));
  }

  async function grep(place: Place, pattern: string, paths?: readonly string[]): Promise<string[]> {
    const where = place.kind === "commit" ? [place.commit] : GREP_PLACES[place.kind];
    const flags = ["-l", "-z", "-w", "-E", "-I", "--no-color", "--no-textconv", "--full-name", "-f", "-"];
    const only = paths?.map((path) => `:(top,literal)${path}`) ?? [];
    const outcome = await git.attempt(["grep", ...flags, ...where, "--", ...only], { input: pattern });
    if (outcome.exitCode === 0 || outcome.exitCode === 1) {
      const prefix = place.kind === "commit" ? `${place.commit}:` : "";
      return records(outcome.stdout.toString()).map((name) => name.slice(prefix.length));
    }
    if (paths || !isMissingObject(outcome)) throw failureOf(outcome);
    const { ids, offDisk } = await listing();
    const had = await present([...(revision.kind === "worktree" ? offDisk : ids.keys())]);
    const found: string[][] = [];
    for (let start = 0; start < had.length; start += PATHS_PER_CALL) {
      found.push(await grep(place, pattern, had.slice(start, start + PATHS_PER_CALL)));
    }
    return found.flat();
  }

  return {
    missing,
    list: () => listing().then(({ ids, untracked }) => [...ids.keys()].concat([...untracked.keys()])),
    untracked: async () => [...(await listing()).untracked.values()],
    links: async () => (await listing()).links,
    blobIds: async () => (await listing()).ids,
    offDisk: async () => (await listing()).offDisk,

    async read(paths, maxBytes) {
      const files = new Map<string, Uint8Array>();
      if (paths.length === 0) return files;
      const { ids, offDisk, untracked } = await listing();
      const stored: string[] = [];
      for (const path of paths.filter((each) => ids.has(each) || untracked.has(each))) {
        const bytes = revision.kind === "worktree" ? await readInside(git.cwd, path, maxBytes) : undefined;
        if (bytes) files.set(path, bytes);
        else if (revision.kind !== "worktree" || offDisk.has(path)) stored.push(path);
      }
      const idOf = (path: string): string => ids.get(path) as string;
      const blobs = await readBlobs(git, stored.map(idOf), maxBytes);
      for (const path of stored) {
        const bytes = blobs.get(idOf(path));
        if (bytes) files.set(path, bytes);
      }
      const unread = stored.filter((path) => !files.has(path));
      if (unread.length > 0) await present(unread);
      return files;
    },

    async filesWith(words) {
      const patterns = words.filter((word) => /^[^\n\0]+$/.test(word));
      if (patterns.length === 0) return [];
      // One alternation is one scan; a list of fixed strings is a scan for each.
      const pattern = patterns.map((word) => word.replace(/[\\^$.*+?()[{|]/g, "\\$&")).join("|");
      if (revision.kind !== "worktree") return grep(revision, pattern);
      const { offDisk, untracked } = await listing();
      const few = untracked.size <= PATHS_PER_CALL ? [...untracked.keys()] : undefined;
      // --untracked alone would pass over a tracked file that is also ignored.
      const [tracked, added, staged] = await Promise.all([
        grep(revision, pattern),
        untracked.size > 0 ? grep({ kind: "untracked" }, pattern, few) : [],
        offDisk.size > 0 ? grep({ kind: "index" }, pattern) : [],
      ]);
      return [...new Set([...tracked, ...added, ...staged.filter((path) => offDisk.has(path))])];
    },
  };
}

async function listFiles(git: Git, revision: Revision): Promise<Listing> {
  const others = revision.kind === "worktree" ? ["--others", "--exclude-standard"] : [];
  const output = await git.bytes(
    revision.kind === "commit"
      ? ["ls-tree", "-r", "-z", "--full-tree", revision.commit]
      : ["ls-files", "--stage", "-t", "-z", ...others],
    { isFinal: () => revision.kind === "commit" },
  );
  const listing: Listing = { ids: new Map(), offDisk: new Set(), links: [], untracked: new Map() };
  const entries = output.toString().matchAll(/(?<=^|\0)(?:(\S) )?(1\d{5}) (?:blob |commit )?(\w+)(?: \d)?\t([^\0]+)/g);
  for (const { 1: tag, 2: mode = "", 3: id = "", 4: path = "" } of entries) {
    if (!mode.startsWith("100")) {
      listing.links.push(path);
      continue;
    }
    listing.ids.set(path, id);
    if (tag === "S") listing.offDisk.add(path);
  }
  // A name that ends in a slash is another repository.
  for (const name of others.length > 0 ? (output.toString("latin1").match(/(?<=(?:^|\0)\? )[^\0]+/g) ?? []) : []) {
    if (!name.endsWith("/")) listing.untracked.set(Buffer.from(name, "latin1").toString(), name);
  }
  return listing;
}
