// The paths that a user types, which count from the current folder.
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathInside } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import { isRevision } from "@ocrl/diff";
import type { Repository } from "@ocrl/git";

const FILE_NAME = /^[^.]+\.[a-z]{1,6}$/;

/** Only the first word can be a revision. If it is also a path, it stays a revision. */
export async function sortOperands(
  operands: readonly string[],
  repository: Repository,
  cwd: string,
): Promise<{ revision?: string; paths: readonly string[] }> {
  const [first, ...rest] = operands;
  if (first === undefined) return { paths: [] };
  for (const word of rest) {
    if (await isPath(word, repository, cwd)) continue;
    throw new OcrlError(
      `Unexpected argument '${word}': there is no such file.`,
      "Check the path, or join two revisions as A..B.",
    );
  }
  if (await isRevision(repository, first)) return { revision: first, paths: rest };
  if (await isPath(first, repository, cwd)) return { paths: operands };
  if (FILE_NAME.test(first)) {
    throw new OcrlError(
      `Unknown revision '${first}', and there is no such file.`,
      "Check the path, or fetch the branch.",
    );
  }
  // It is then refused as an unknown revision.
  return { revision: first, paths: rest };
}

export function fromRoot(path: string, root: string, cwd: string): string {
  const inside = ifInside(path, root, cwd);
  if (inside === undefined) throw new OcrlError(`'${path}' is outside ${root}.`, "Name a path inside it.");
  return inside;
}

/** A mistyped or ignored path would otherwise pass for a clean review. `worktree` is given when that was read. */
export async function checkEmptyChange(
  paths: readonly string[],
  worktree: Repository | undefined,
  cwd: string,
): Promise<void> {
  for (const path of paths.filter((each) => !isGlob(each))) {
    if (!isEntry(resolve(cwd, path))) {
      throw new OcrlError(`There is no '${path}', in the change or on disk.`, "Check the path.");
    }
    const inside = worktree && fromRoot(path, worktree.root, cwd);
    if (inside && (await worktree.ignores(inside))) {
      throw new OcrlError(`git ignores '${path}', so it is in no change.`, "To review it, run `git add -N -f` on it.");
    }
  }
}

/** A file that the change deletes is a path too. */
async function isPath(word: string, repository: Repository, cwd: string): Promise<boolean> {
  if (word === "") return false;
  if (isGlob(word) || isEntry(resolve(cwd, word))) return true;
  const inside = ifInside(word, repository.root, cwd);
  return inside !== undefined && repository.isInHead(inside);
}

/** An editor may reach the project through a symbolic link. */
function ifInside(path: string, root: string, cwd: string): string | undefined {
  const full = resolve(cwd, path);
  const real = (): string => (existsSync(full) ? realpathSync(full) : full);
  return pathInside(root, full) ?? pathInside(root, real());
}

function isEntry(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function isGlob(path: string): boolean {
  return /[*?]/.test(path);
}
