import { rm, writeFile } from "node:fs/promises";
import { messageOf, OcrlError } from "@ocrl/contracts";
import { hashFile } from "@ocrl/model";
import { counted, type InitContext } from "../context.ts";
import { convertToGguf, readDescription } from "../convert/convert.ts";

/** Converts the safetensors in `folder` to a GGUF file at `path`, and gives its SHA-256. */
export async function convertFolder(folder: string, path: string, name: string, context: InitContext): Promise<string> {
  try {
    const { size, chunks } = await convertToGguf(folder);
    await writeFile(
      path,
      counted(chunks, (bytes) => context.progress("Converting to GGUF", bytes, size)),
    );
    return await hashFile(path);
  } catch (error) {
    await rm(path, { force: true });
    throw notConvertible(name, error);
  }
}

/** Needs only the small files, so a model is refused before its weights are fetched. */
export async function expectConvertible(folder: string, name: string): Promise<void> {
  await readDescription(folder).catch((error) => {
    throw notConvertible(name, error);
  });
}

function notConvertible(name: string, cause: unknown): unknown {
  const isDiskFailure = cause instanceof Error && "syscall" in cause && "code" in cause && cause.code !== "ENOENT";
  if (isDiskFailure) return cause;
  return new OcrlError(`Cannot convert ${name}: ${messageOf(cause)}.`, "Use a GGUF file of the model.", { cause });
}
