// What `init` installed, and where. The list is only appended to, so two runs at once lose nothing.
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { ifMissing } from "@ocrl/contracts";
import { catalogueModel } from "./catalogue.ts";
import { storeDirectory } from "./directories.ts";

export interface ModelFile {
  name: string;
  path: string;
  /** The SHA-256 that the file must have. */
  checksum: string;
}

/** Where the store keeps a model. Outside the catalogue one name may stand for several files, so each is told apart. */
export function storePath(name: string, checksum: string, env: NodeJS.ProcessEnv): string {
  if (catalogueModel(name)?.checksum === checksum) return join(storeDirectory(env), `${name}.gguf`);
  const stem = basename(name.replace(/(\.gguf)?(#.*)?$/, "")).replace(/[^\w.-]+/g, "-");
  return join(storeDirectory(env), `${stem}-${checksum.slice(0, 12)}.gguf`);
}

/** Oldest first. A line that a full disk cut short is passed over. */
export async function installedModels(env: NodeJS.ProcessEnv): Promise<ModelFile[]> {
  const store = storeDirectory(env);
  const text = (await readFile(join(store, LIST), "utf8").catch(ifMissing)) ?? "";
  return Array.from(text.matchAll(/^([0-9a-f]{64})\t(.+)\t(.+)\t$/gm), ([, checksum = "", name = "", path = ""]) => ({
    name,
    checksum,
    path: resolve(store, path),
  }));
}

/** Makes `file` the model last installed. */
export async function recordInstalled({ name, path, checksum }: ModelFile, env: NodeJS.ProcessEnv): Promise<void> {
  const last = (await installedModels(env)).at(-1);
  if (last?.name === name && last.path === path && last.checksum === checksum) return;
  const store = storeDirectory(env);
  await mkdir(store, { recursive: true });
  // Relative inside the store, so that the store can be moved or restored from a CI cache.
  await appendFile(join(store, LIST), `\n${checksum}\t${name}\t${dirname(path) === store ? basename(path) : path}\t`);
}

const LIST = "installed.tsv";
