import { lstat, readFile, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, normalize, sep } from "node:path";
import { ifMissing } from "@ocrl/contracts";

/** Reads a regular file under `root`. A path that leaves the root, enters .git or follows a symlink gives nothing. */
export async function readInside(root: string, path: string, maxBytes = Infinity): Promise<Buffer | undefined> {
  const parts = normalize(path).toLowerCase().split(sep);
  if (isAbsolute(path) || path.includes("\0") || parts.includes("..") || parts.includes(".git")) return undefined;
  const stats = await lstat(join(root, path)).catch(ifMissing);
  if (!stats?.isFile() || stats.size > maxBytes) return undefined;
  const file = join(await realpath(root), path);
  return (await realpath(dirname(file))) === dirname(file) ? readFile(file) : undefined;
}
