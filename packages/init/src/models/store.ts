import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf, ifMissing, OcrlError } from "@ocrl/contracts";
import { type ModelFile, rememberedChecksum, storeDirectory, storePath } from "@ocrl/model";
import { lock } from "proper-lockfile";
import type { InitContext } from "../context.ts";

export interface Wanted {
  name: string;
  /** Absent when the model is taken on trust, to be pinned from now on. */
  checksum?: string;
  /** Known models. One that turns out to have the same bytes gives its name. */
  aliases?: Named[];
}

export type Named = Pick<ModelFile, "name" | "checksum">;

/** Writes a model to `draft` and gives its SHA-256. It may keep files in `folder` for a later run to resume from. */
export type Maker = (draft: string, folder: string) => Promise<string>;

/** Puts a model in the store, unless it is there and sound. One run at a time makes it, and it arrives whole. */
export async function addToStore(wanted: Wanted, context: InitContext, make: Maker): Promise<ModelFile> {
  const { env } = context;
  const present = await findInStore(wanted, env);
  if (present) return present;

  const folder = join(storeDirectory(env), "unfinished", hashOf(wanted.name, wanted.checksum).slice(0, 16));
  const release = await takeTurn(folder, wanted.name, context);
  try {
    const arrived = await findInStore(wanted, env);
    if (arrived) return arrived;
    await mkdir(folder, { recursive: true });
    const draft = join(folder, "model.part");
    const checksum = await make(draft, folder);
    const isRight = checksum === (wanted.checksum ?? checksum);
    const { name } = wanted.aliases?.find((alias) => alias.checksum === checksum) ?? wanted;
    const path = storePath(name, checksum, env);
    if (isRight) await rename(draft, path);
    await rm(folder, { recursive: true });
    if (!isRight) throw notThePinnedModel(wanted, checksum);
    return { name, path, checksum };
  } finally {
    await release();
  }
}

export async function findInStore({ name, checksum }: Wanted, env: NodeJS.ProcessEnv): Promise<ModelFile | undefined> {
  if (!checksum) return undefined;
  const path = storePath(name, checksum, env);
  return (await rememberedChecksum(path, env).catch(ifMissing)) === checksum ? { name, path, checksum } : undefined;
}

export function notThePinnedModel({ name, checksum }: Wanted, found: string): OcrlError {
  return new OcrlError(
    `${name} is pinned to the checksum ${checksum}, but this copy has ${found}.`,
    "Supply the pinned file with `ocrl init --model FILE|URL`, or delete the pin to choose anew.",
  );
}

/** The lock of a killed run is taken over after this long. A live run refreshes its own every second. */
const STALE_MS = 8000;

async function takeTurn(folder: string, name: string, context: InitContext): Promise<() => Promise<void>> {
  await mkdir(dirname(folder), { recursive: true });
  const options = {
    realpath: false,
    stale: STALE_MS,
    update: 1000,
    onCompromised(cause: Error) {
      throw new OcrlError(`Another run took over the installation of ${name}.`, "Run it again.", { cause });
    },
  };
  return lock(folder, options).catch((error) => {
    if (error.code !== "ELOCKED") throw error;
    context.say(`Waiting for another run that is installing ${name}.`);
    return lock(folder, { ...options, retries: { forever: true, retries: 1, minTimeout: 250, maxTimeout: 250 } });
  });
}
