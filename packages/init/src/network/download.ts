import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { posix } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { hashFile } from "@ocrl/model";
import { counted, type InitContext } from "../context.ts";
import {
  addressOf,
  RANGE_NOT_SATISFIABLE,
  RateLimited,
  type Remote,
  Unreachable,
  unreachable,
  withReply,
} from "./request.ts";

export interface Download extends Remote {
  /** The SHA-256 that the file must have, when it is known beforehand. */
  checksum?: string;
}

/** Completes the file at `path`, which an earlier run may have begun, and gives its SHA-256. */
export async function download(file: Download, path: string, context: InitContext): Promise<string> {
  const isResumed = (await sizeOf(path)) > 0;
  await transferPatiently(file, path, context);
  const checksum = await hashFile(path);
  if (!file.checksum || checksum === file.checksum) return checksum;
  await rm(path);
  // The fault may lie in the part that was kept.
  if (isResumed) return download(file, path, context);
  throw new OcrlError(
    `${addressOf(file)} has the checksum ${checksum}, not ${file.checksum}, and was discarded.`,
    "Run it again; if that fails too, the server or a proxy holds another file.",
  );
}

/** Attempts in a row that may bring no new byte. */
const MAX_STALLS = 3;
const PAUSE_MS = 300;

async function transferPatiently(file: Download, path: string, context: InitContext): Promise<void> {
  for (let stalls = 0, furthest = await sizeOf(path); ; ) {
    try {
      return await transfer(file, path, context);
    } catch (error) {
      const size = await sizeOf(path);
      stalls = size > furthest ? 0 : stalls + 1;
      furthest = Math.max(size, furthest);
      if (!(error instanceof Unreachable) || error instanceof RateLimited || stalls === MAX_STALLS) throw error;
      await setTimeout(PAUSE_MS * stalls ** 2);
    }
  }
}

async function transfer(file: Download, path: string, context: InitContext): Promise<void> {
  // With no checksum to catch a splice of two versions, the server must vouch that the file is still the same.
  const tagPath = `${path}.etag`;
  const tag = file.checksum ? undefined : await readFile(tagPath, "utf8").catch(ifMissing);
  const kept = file.checksum || tag ? await sizeOf(path) : 0;
  const headers = kept > 0 ? { range: `bytes=${kept}-`, ...(tag && { "if-range": tag }) } : undefined;

  await withReply(file, { method: "GET", headers, context }, async (reply) => {
    if (reply.status === RANGE_NOT_SATISFIABLE) return;
    const start = reply.status === 206 ? kept : 0;
    if (start === 0) {
      await writeFile(path, "");
      await writeFile(tagPath, reply.headers.etag ?? "");
    } else if (!reply.headers["content-range"]?.startsWith(`bytes ${start}-`) || (tag && reply.headers.etag !== tag)) {
      await rm(path);
      throw unreachable(file, "the server sent another part than was asked for");
    }
    const total = start + Number(reply.headers["content-length"]) || undefined;
    const step = `Downloading ${posix.basename(file.url.pathname)}`;
    await writeFile(
      path,
      counted(reply.body, (bytes) => context.progress(step, start + bytes, total)),
      { flag: "a" },
    );
  });
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(ifMissing))?.size ?? 0;
}
