import { failureOf, type Git, isMissingObject } from "./run.ts";

/** Stays within what one call to git may print. */
const BYTES_PER_CALL = 32 * 2 ** 20;

/** The bytes of each blob, by whole or abbreviated id. Blobs that are missing or over `maxBytes` are left out. */
export async function readBlobs(git: Git, ids: readonly string[], maxBytes?: number): Promise<Map<string, Buffer>> {
  const unique = [...new Set(ids)];
  const blobs = new Map<string, Buffer>();
  for (const batch of maxBytes === undefined ? [unique] : await batchesWithin(git, unique, maxBytes)) {
    const { asked, output } = await catFile(git, "--batch", batch);
    let offset = 0;
    for (const id of asked) {
      const start = output.indexOf("\n", offset) + 1;
      const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
      offset = size === undefined ? start : start + Number(size) + 1;
      if (type === "blob") blobs.set(id, output.subarray(start, offset - 1));
    }
  }
  return blobs;
}

/** Those of the objects that a partial clone has. */
export async function presentObjects(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const flags = ["--objects", "--no-walk", "--ignore-missing", "--missing=allow-any", "--stdin"];
  return new Set((await git.text(["rev-list", ...flags], { input: ids.join("\n") })).match(/^\w+/gm));
}

async function batchesWithin(git: Git, ids: string[], maxBytes: number): Promise<string[][]> {
  const { asked, output } = await catFile(git, "--batch-check=%(objectsize)", ids);
  const sizes = output.toString().split("\n").map(Number);
  const batches: string[][] = [];
  let room = 0;
  asked.forEach((id, index) => {
    const size = sizes[index] as number;
    if (!(size <= maxBytes)) return;
    if (size >= room) {
      batches.push([]);
      room = BYTES_PER_CALL;
    }
    batches.at(-1)?.push(id);
    room -= size;
  });
  return batches;
}

/** In a partial clone git stops at the first blob that it lacks, so it is asked again for the others. */
async function catFile(git: Git, format: string, ids: string[]): Promise<{ asked: string[]; output: Buffer }> {
  if (ids.length === 0) return { asked: [], output: Buffer.alloc(0) };
  const args = ["cat-file", format, "--buffer"];
  const isFinal = (output: Buffer): boolean => !output.includes(" missing\n");
  const outcome = await git.attempt(args, { input: ids.join("\n"), isFinal });
  if (outcome.exitCode === 0) return { asked: ids, output: outcome.stdout };
  if (!isMissingObject(outcome)) throw failureOf(outcome);
  const present = await presentObjects(git, ids);
  const asked = ids.filter((id) => present.has(id));
  return { asked, output: await git.bytes(args, { input: asked.join("\n") }) };
}
