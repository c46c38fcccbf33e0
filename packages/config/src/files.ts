import { readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { ifMissing } from "@ocrl/contracts";
import { MissingObjectError, type Repository, readInside } from "@ocrl/git";
import picomatch from "picomatch";

/** Where a project's files come from. Paths are relative to the root, and no symlink is followed. */
export interface FileSource {
  read(path: string): Promise<Uint8Array | undefined>;
  /** At least every file that the globs could match. */
  candidates(globs: readonly string[]): Promise<string[]>;
}

const UNSEARCHED = new Set([".git", "node_modules"]);

export function committedFiles(repository: Repository, commit: string): FileSource {
  const snapshot = repository.snapshot({ kind: "commit", commit });
  return {
    async read(path) {
      const bytes = (await snapshot.read([path])).get(path);
      const name = `${commit.slice(0, 7)}:${path}`;
      if (snapshot.missing.has(path)) throw new MissingObjectError(name, `\`git show ${name}\``);
      return bytes;
    },
    candidates: () => snapshot.list(),
  };
}

/** The files on disk, and those that a sparse checkout keeps off it, as it does `.ocrl/`. */
export function checkedOutFiles(root: string, repository: Repository | undefined): FileSource {
  const disk = diskFiles(root);
  if (!repository?.mayBeSparse()) return disk;
  const snapshot = repository.snapshot({ kind: "worktree" });
  return {
    read: async (path) => (await disk.read(path)) ?? (await snapshot.read([path])).get(path),
    candidates: async (globs) => [...new Set([...(await disk.candidates(globs)), ...(await snapshot.offDisk())])],
  };
}

function diskFiles(root: string): FileSource {
  return {
    read: (path) => readInside(root, path),
    async candidates(globs) {
      const bases = globs.map((glob) => (/\/./.test(glob) ? picomatch.scan(glob).base.replace(/^\/|\/$/g, "") : ""));
      return walk(root, "", bases);
    },
  };
}

/** Enters only the folders that lead to one of `bases` or lie under one. */
async function walk(root: string, folder: string, bases: string[]): Promise<string[]> {
  const entries = (await readdir(join(root, folder), { withFileTypes: true }).catch(ifMissing)) ?? [];
  const found = await Promise.all(
    entries.map((entry) => {
      const path = posix.join(folder, entry.name);
      if (entry.isFile()) return [path];
      const isOnTheWay = bases.some((base) => isWithin(path, base) || isWithin(base, path));
      return entry.isDirectory() && isOnTheWay && !UNSEARCHED.has(entry.name) ? walk(root, path, bases) : [];
    }),
  );
  return found.flat();
}

function isWithin(path: string, folder: string): boolean {
  return folder === "" || `${path}/`.startsWith(`${folder}/`);
}
