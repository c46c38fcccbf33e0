import { objectsIn } from "./object-reader.ts";
import { type Git, isMissingObject, type Outcome, outputOf } from "./run.ts";

/** Stays within what one call to git may print. */
const BYTES_PER_CALL = 32 * 2 ** 20;

/** The bytes of each blob, by whole or abbreviated id. Blobs that are missing or over `maxBytes` are left out. */
export async function readBlobs(git: Git, ids: readonly string[], maxBytes?: number): Promise<Map<string, Buffer>> {
  const unique = [...new Set(ids)];
  const blobs = new Map<string, Buffer>();
  for (const batch of maxBytes === undefined ? [unique] : await batchesWithin(git, unique, maxBytes)) {
    const { asked, output } = await catFile(git, batch, (some) => git.objects(some, isFinal));
    objectsIn(output).forEach((object, index) => {
      if (object?.type === "blob") blobs.set(asked[index] as string, object.bytes);
    });
  }
  return blobs;
}

/** Those of the objects that a partial clone has. */
export async function presentObjects(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const flags = ["--objects", "--no-walk", "--ignore-missing", "--missing=allow-any", "--stdin"];
  return new Set((await git.text(["rev-list", ...flags], { input: ids.join("\n") })).match(/^\w+/gm));
}

async function batchesWithin(git: Git, ids: string[], maxBytes: number): Promise<string[][]> {
  const { asked, output } = await catFile(git, ids, (some) =>
    git.attempt(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input: some.join("\n"), isFinal }),
  );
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
async function catFile(
  git: Git,
  ids: string[],
  ask: (ids: string[]) => Promise<Outcome>,
): Promise<{ asked: string[]; output: Buffer }> {
  if (ids.length === 0) return { asked: [], output: Buffer.alloc(0) };
  const outcome = await ask(ids);
  if (outcome.exitCode === 0 || !isMissingObject(outcome)) return { asked: ids, output: outputOf(outcome) };
  const present = await presentObjects(git, ids);
  const asked = ids.filter((id) => present.has(id));
  return { asked, output: asked.length > 0 ? outputOf(await ask(asked)) : Buffer.alloc(0) };
}

function isFinal(output: Buffer): boolean {
  return !output.includes(" missing\n");
}
