import { once } from "node:events";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf, OcrlError } from "@ocrl/contracts";
import { cacheDirectory } from "./directories.ts";
import type { ModelFile } from "./installed.ts";

/** Throws when the file was altered. Instant for a file that nothing has touched since it was last hashed. */
export async function verifyModel(file: ModelFile, env: NodeJS.ProcessEnv): Promise<void> {
  expectChecksum(file, await rememberedChecksum(file.path, env));
}

/** Like `verifyModel`, but trusts nothing except the bytes. Call it before llama.cpp parses them. */
export async function verifyModelBytes(file: ModelFile, env: NodeJS.ProcessEnv): Promise<void> {
  expectChecksum(file, await hashAndRemember(file.path, env));
}

/** The file's SHA-256, read again only when its device, inode, size or times have changed. */
export async function rememberedChecksum(path: string, env: NodeJS.ProcessEnv): Promise<string> {
  const [{ identity }, note] = await Promise.all([
    identify(path),
    readFile(notePath(path, env), "utf8").catch(() => ""),
  ]);
  const [, checksum, noted] = /^([0-9a-f]{64}) (.+)\n$/.exec(note) ?? [];
  return checksum && noted === identity ? checksum : hashAndRemember(path, env);
}

/** Hashes in a thread of its own, as llama.cpp takes as long to start and needs the main one. */
export async function hashFile(path: string): Promise<string> {
  const { Worker } = await import("node:worker_threads");
  const [checksum] = await once(new Worker(HASHER, { eval: true, execArgv: [], workerData: path }), "message");
  return checksum;
}

const HASHER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const hash = require("node:crypto").createHash("sha256");
  require("node:fs")
    .createReadStream(workerData, { highWaterMark: 2 ** 22 })
    .on("data", (chunk) => hash.update(chunk))
    .on("end", () => parentPort.postMessage(hash.digest("hex")));
`;

/** Some file systems keep times to two seconds, so a file that young could change again and keep its identity. */
const SETTLED_AFTER_MS = 2000;

function expectChecksum({ path, checksum }: ModelFile, found: string): void {
  if (found === checksum) return;
  throw new OcrlError(
    `The model ${path} was altered or cut: its checksum is ${found}, not ${checksum}.`,
    "Restore the file or run `ocrl init`; to trust it as it is, run `ocrl init --model FILE`.",
  );
}

async function hashAndRemember(path: string, env: NodeJS.ProcessEnv): Promise<string> {
  // Taken first: a write during the hashing then leaves a note that no longer fits.
  const { identity, isSettled } = await identify(path);
  const checksum = await hashFile(path);
  if (isSettled) {
    const note = notePath(path, env);
    // The note only saves time, so a cache that cannot be written is no failure.
    await mkdir(dirname(note), { recursive: true })
      .then(() => writeFile(note, `${checksum} ${identity}\n`))
      .catch(() => {});
  }
  return checksum;
}

/** No program can set ctime, so an edit that restores mtime still shows. */
async function identify(path: string): Promise<{ identity: string; isSettled: boolean }> {
  const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = await stat(path, { bigint: true });
  return {
    identity: [dev, ino, size, mtimeNs, ctimeNs].join(" "),
    isSettled: Date.now() - Number(ctimeMs) > SETTLED_AFTER_MS,
  };
}

function notePath(path: string, env: NodeJS.ProcessEnv): string {
  return join(cacheDirectory(env), "checksums", hashOf(path));
}
