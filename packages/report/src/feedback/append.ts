import { mkdir, open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writablePath, writeWhole } from "@ocrl/config";
import { decodeText, ifMissing, OcrlError } from "@ocrl/contracts";

const TAIL_BYTES = 64 * 1024;

/** Adds a whole line or nothing, in one write, so that runs do not interleave. `unless` is sought near the end. */
export async function appendLine(root: string, path: string, line: string, { unless = "" } = {}): Promise<void> {
  const file = await writablePath(root, path);
  await mkdir(dirname(file), { recursive: true });
  await saveAsUtf8(file);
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

/** A file that an editor saved as UTF-16 would be damaged by a line of UTF-8. Only such a file has a NUL so early. */
async function saveAsUtf8(file: string): Promise<void> {
  const handle = await open(file).catch(ifMissing);
  const start = await handle?.read(Buffer.alloc(4), 0, 4, 0).finally(() => handle.close());
  if (start?.buffer.subarray(0, start.bytesRead).includes(0)) await writeWhole(file, decodeText(await readFile(file)));
}
