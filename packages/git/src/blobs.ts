import type { Git } from "./run.ts";

/** The bytes of each blob, by whole or abbreviated id. Blobs that are missing or over `maxBytes` are left out. */
export async function readBlobs(git: Git, ids: readonly string[], maxBytes?: number): Promise<Map<string, Buffer>> {
  const unique = [...new Set(ids)];
  const wanted = maxBytes === undefined ? unique : await noLargerThan(git, unique, maxBytes);
  const blobs = new Map<string, Buffer>();
  if (wanted.length === 0) return blobs;
  const output = await git.bytes(["cat-file", "--batch", "--buffer"], { input: wanted.join("\n") });
  let offset = 0;
  for (const id of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
    offset = size === undefined ? start : start + Number(size) + 1;
    if (type === "blob") blobs.set(id, output.subarray(start, offset - 1));
  }
  return blobs;
}

async function noLargerThan(git: Git, ids: string[], maxBytes: number): Promise<string[]> {
  if (ids.length === 0) return [];
  const sizes = await git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input: ids.join("\n") });
  const lines = sizes.split("\n");
  return ids.filter((_, index) => Number(lines[index]) <= maxBytes);
}
