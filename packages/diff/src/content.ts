import { decodeSource, type Hunk } from "@ocrl/contracts";
import type { Store } from "./decode.ts";
import { applyHunks, revertHunks } from "./patch/apply.ts";
import type { FilePatch } from "./patch/file-patch.ts";

/** A place where some version of a file may be found, and how that version gives the new side. */
interface Lookup {
  store: "blobs" | "paths";
  keyOf(file: FilePatch): string | undefined;
  toContent(text: string, hunks: Hunk[]): string | undefined;
}

/** The old blob comes first: with the hunks it gives the new side whatever line-end conversion or `sed` did. */
const LOOKUPS: Lookup[] = [
  { store: "blobs", keyOf: ({ oldId }) => oldId, toContent: applyHunks },
  { store: "blobs", keyOf: ({ newId }) => newId, toContent: asNewSide },
  // A bare rename or change of mode names no blob, and neither does `diff -u`.
  { store: "paths", keyOf: ({ path, newId }) => (newId ? undefined : path), toContent: fromEitherSide },
  {
    store: "paths",
    keyOf: ({ oldPath, path, newId }) => (newId || oldPath === path ? undefined : oldPath),
    toContent: applyHunks,
  },
];

/** Gives each file its new side, where that can be had. */
export async function withContents(files: readonly FilePatch[], { repository, snapshot }: Store): Promise<FilePatch[]> {
  const contents = new Map(
    files.map((file) => [file, file.content ?? (file.status === "added" ? applyHunks("", file.hunks) : undefined)]),
  );
  for (const { store, keyOf, toContent } of LOOKUPS) {
    const lacking = files.filter((file) => file.status !== "deleted" && contents.get(file) === undefined);
    const keys = lacking.flatMap((file) => keyOf(file) ?? []);
    const found = await (store === "blobs" ? repository?.blobs(keys) : snapshot?.read(keys));
    for (const file of lacking) {
      const bytes = found?.get(keyOf(file) ?? "");
      // The hunks keep a byte order mark too.
      if (bytes) contents.set(file, toContent(decodeSource(bytes), file.hunks));
    }
  }
  return files.map((file) => ({ ...file, content: contents.get(file) }));
}

function asNewSide(text: string, hunks: Hunk[]): string | undefined {
  return revertHunks(text, hunks) === undefined ? undefined : text;
}

/** The patch may or may not have been applied to the text. If it fits both ways, there is no telling. */
function fromEitherSide(text: string, hunks: Hunk[]): string | undefined {
  const fitting = new Set([applyHunks(text, hunks), asNewSide(text, hunks)].filter((content) => content !== undefined));
  return fitting.size === 1 ? [...fitting][0] : undefined;
}
