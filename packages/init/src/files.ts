import { lstat, readFile } from "node:fs/promises";
import { ifMissing, OcrlError } from "@ocrl/contracts";

/** Reads a file of the user's that is about to be edited. Refuses one that writing back would damage. */
export async function readForEditing(path: string): Promise<string | undefined> {
  const stats = await lstat(path).catch(ifMissing);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new OcrlError(`${path} is a link or a folder.`, "Replace it with a plain file.");
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new OcrlError(`${path} is not UTF-8, so editing it would damage it.`, "Save it as UTF-8.", { cause });
  }
}

/** `addition` with the line ends that `text` uses. */
export function withLineEndsOf(text: string, addition: string): string {
  return text.includes("\r\n") ? addition.replaceAll("\n", "\r\n") : addition;
}

/** `text` followed by `addition`, which starts on a line of its own. */
export function appended(text: string, addition: string): string {
  return text + withLineEndsOf(text, /[^\n\uFEFF]$/.test(text) ? `\n${addition}` : addition);
}
