import type { Repository, Snapshot } from "@ocrl/git";
import { applyHunks, revertHunks } from "./patch/apply.ts";
import type { FilePatch } from "./patch/file-patch.ts";

/** Keeps a byte order mark, as the hunks do. */
export const SOURCE_DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The new side of each file for which it can be had. It is made from the old blob and the hunks where possible, so it
 * agrees with them whatever git's line-end conversion or an edit to the patch did.
 */
export async function contentsOf(
  files: readonly FilePatch[],
  repository: Repository | undefined,
  newSide: Snapshot | undefined,
): Promise<Map<FilePatch, string>> {
  const contents = new Map<FilePatch, string>();
  async function fill(
    keyOf: (file: FilePatch) => string | undefined,
    read: (keys: string[]) => Promise<Map<string, Uint8Array>> | undefined,
    toContent: (text: string, file: FilePatch) => string | undefined,
  ): Promise<void> {
    const lacking = files.filter((file) => file.status !== "deleted" && !contents.has(file));
    const found = await read(lacking.flatMap((file) => keyOf(file) ?? []));
    for (const file of lacking) {
      const bytes = found?.get(keyOf(file) ?? "");
      const content = bytes && toContent(SOURCE_DECODER.decode(bytes), file);
      if (content !== undefined) contents.set(file, content);
    }
  }

  for (const file of files) {
    const content = file.status === "added" ? applyHunks("", file.hunks) : undefined;
    if (content !== undefined) contents.set(file, content);
  }
  const blobs = (ids: string[]) => repository?.blobs(ids);
  const ifItFits = (text: string, { hunks }: FilePatch) => (revertHunks(text, hunks) === undefined ? undefined : text);
  await fill(
    ({ oldId }) => oldId,
    blobs,
    (text, { hunks }) => applyHunks(text, hunks),
  );
  await fill(({ newId }) => newId, blobs, ifItFits);
  // A rename or a change of mode names no blob, and neither does `diff -u`.
  await fill(
    ({ path, newId }) => (newId ? undefined : path),
    (paths) => newSide?.read(paths),
    ifItFits,
  );
  return contents;
}
