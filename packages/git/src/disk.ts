import { lstatSync, readFileSync, type Stats } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, normalize, sep } from "node:path";
import { ifMissing } from "@ocrl/contracts";

/**
 * Reads a regular file under `root`. A path that leaves the root, enters .git or follows a symlink gives nothing. Most
 * files that are asked for are small or absent, and for those a trip to the thread pool costs more than the call.
 */
export async function readInside(root: string, path: string, maxBytes = Infinity): Promise<Buffer | undefined> {
  const parts = normalize(path).toLowerCase().split(sep);
  if (isAbsolute(path) || path.includes("\0") || parts.includes("..") || parts.includes(".git")) return undefined;
  const stats = statsOf(join(root, path));
  if (!stats?.isFile() || stats.size > maxBytes) return undefined;
  const file = join(await realpath(root), path);
  return (await realpath(dirname(file))) === dirname(file) ? readFileSync(file) : undefined;
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return ifMissing(error as NodeJS.ErrnoException);
  }
}
