import { lstat, mkdir, open } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";

const TAIL_BYTES = 64 * 1024;

/** Where `path` lies under `root`. A path from a document or a setting must lead neither outside nor into `.git`. */
export async function writablePath(root: string, path: string): Promise<string> {
  const inside = relative(root, resolve(root, path));
  const refusal = (why: string): OcrlError =>
    new OcrlError(`Will not write to ${path}: ${why}.`, "Use a plain file inside the repository.");
  if (isAbsolute(inside)) throw refusal("it is outside the repository");
  let file = root;
  for (const name of inside.split(sep)) {
    if (name === ".." || name.toLowerCase() === ".git") throw refusal("it is outside the working tree");
    file = join(file, name);
    if ((await lstat(file).catch(ifMissing))?.isSymbolicLink()) throw refusal("it leads through a symbolic link");
  }
  return file;
}

/** Adds a whole line or nothing, in one write, so that runs do not interleave. `unless` is sought near the end. */
export async function appendLine(root: string, path: string, line: string, { unless = "" } = {}): Promise<void> {
  const file = await writablePath(root, path);
  await mkdir(dirname(file), { recursive: true });
  const handle = await open(file, "a+");
  try {
    const { size } = await handle.stat();
    const length = Math.min(size, TAIL_BYTES);
    const tail = (await handle.read(Buffer.alloc(length), 0, length, size - length)).buffer.toString();
    if (unless && tail.includes(unless)) return;
    const bytes = Buffer.from(`${tail === "" || tail.endsWith("\n") ? "" : "\n"}${line}\n`);
    if ((await handle.write(bytes)).bytesWritten < bytes.length) {
      await handle.truncate(size);
      throw new OcrlError(`Cannot write to ${path}: the disk is full.`, "Free some space and run it again.");
    }
  } finally {
    await handle.close();
  }
}
