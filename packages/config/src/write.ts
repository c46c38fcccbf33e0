import { chmod, lstat, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { pathInside } from "./paths.ts";

/** Where `path` lies under `root`. A path from a document or a setting must lead neither outside nor into `.git`. */
export async function writablePath(root: string, path: string): Promise<string> {
  const inside = pathInside(root, resolve(root, path));
  const refusal = (why: string): OcrlError =>
    new OcrlError(`Will not write to ${path}: ${why}.`, "Use a plain file inside the repository.");
  if (inside === undefined) throw refusal("it is outside the repository");
  let file = root;
  for (const name of inside.split("/")) {
    if (name.toLowerCase() === ".git") throw refusal("it is outside the working tree");
    file = join(file, name);
    if ((await lstat(file).catch(ifMissing))?.isSymbolicLink()) throw refusal("it leads through a symbolic link");
  }
  return file;
}

/** Replaces a file in one step, so that a kill or a full disk leaves the old content. Its permissions stay. */
export async function writeWhole(path: string, text: string, modeIfNew = 0o666): Promise<void> {
  const old = await lstat(path).catch(ifMissing);
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, text, { mode: old ? 0o600 : modeIfNew, flag: "wx" });
    if (old) await chmod(draft, old.mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
