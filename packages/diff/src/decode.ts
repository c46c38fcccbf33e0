import { decodeText, groupBy, hunkLines, OcrlError, withLineFeeds } from "@ocrl/contracts";
import type { Repository, Snapshot } from "@ocrl/git";
import { hasMediaName, hasSpacedLetters, hasTextName, isBinary } from "./classify/binary.ts";
import { revertHunks } from "./patch/apply.ts";
import { compareTexts } from "./patch/compare.ts";
import type { FilePatch } from "./patch/file-patch.ts";

/** For a file that is not under review itself. */
export const MAX_GLANCED_BYTES = 2 ** 24;
const MAX_MB = 64;
const OPENING = 80;
const LONE_CARRIAGE_RETURN = /\r(?!\r?\n)/;

/** Where the versions of a changed file may be found. */
export interface Store {
  repository: Repository | undefined;
  /** For a file that names no blob, or one that git has not stored. */
  snapshot: Snapshot | undefined;
}

/**
 * git withholds the lines of a UTF-16 file, of one with a `-diff` attribute and of one with a single NUL. This gives
 * each file that is text after all the hunks of that text.
 */
export async function withHiddenLines(
  files: readonly FilePatch[],
  store: Store,
  most = Infinity,
): Promise<FilePatch[]> {
  const doubted = files.filter(
    ({ withheld, hunks }) =>
      withheld === "binary" || hunks.some(({ lines }) => lines.some((line) => line.includes("\0"))),
  );
  const decoded = new Map<FilePatch, FilePatch>();
  for (const [maxBytes, group] of groupBy(doubted, (file) => Math.min(maxBytesOf(file), most))) {
    const ids = group.flatMap(({ oldId, newId }) => [oldId ?? [], newId ?? []].flat());
    const blobs = (await store.repository?.blobs(ids, maxBytes)) ?? new Map<string, Uint8Array>();
    const unstored = group.filter(({ newId }) => newId && !blobs.has(newId)).map(({ path }) => path);
    const onDisk = await store.snapshot?.read(unstored, maxBytes);
    for (const file of group) {
      const textOf = (path: string, bytes: Uint8Array | undefined): string | undefined => {
        if (bytes && bytes.length > MAX_MB * 2 ** 20) {
          throw new OcrlError(`${path} is over the limit of ${MAX_MB} MB.`, "Add it to ignore_patterns.");
        }
        const text = bytes && decodeText(bytes);
        return text === undefined || (isBinary(path, text) && !hasSpacedLetters(text.slice(0, OPENING)))
          ? undefined
          : text;
      };
      const before = textOf(file.oldPath, blobs.get(file.oldId ?? ""));
      const after = textOf(file.path, blobs.get(file.newId ?? "") ?? onDisk?.get(file.path));
      if ((file.status === "deleted" ? before : after) !== undefined) {
        decoded.set(file, await converted(file, before ?? "", after ?? ""));
      } else if (before !== undefined) decoded.set(file, { ...file, wasText: true });
    }
  }
  return files.map((file) => decoded.get(file) ?? file);
}

/** To git a file with CR line ends is one line, and to a parser it is one comment. Its language sees the lines. */
export async function withCarriageReturnsAsLineEnds(file: FilePatch): Promise<FilePatch> {
  const { content, hunks } = file;
  const lines = hunks.flatMap(hunkLines);
  if (!LONE_CARRIAGE_RETURN.test(content ?? "") && !lines.some(({ text }) => LONE_CARRIAGE_RETURN.test(text)))
    return file;
  if (content !== undefined) return converted(file, revertHunks(content, hunks) ?? "", content);
  // With no content, the lines can be numbered only if they run from the top of the file.
  if (hunks.length > 1 || lines[0]?.newLine !== 1) return file;
  const without = (kind: string): string => lines.map((line) => (line.kind === kind ? "" : line.text)).join("");
  return { ...(await converted(file, without("added"), without("removed"))), content: undefined };
}

async function converted(file: FilePatch, before: string, after: string): Promise<FilePatch> {
  const content = withLineFeeds(after);
  const hunks = await compareTexts(withLineFeeds(before), content);
  return {
    ...file,
    withheld: undefined,
    isConverted: true,
    hunks,
    content: file.status === "deleted" ? undefined : content,
  };
}

/** The less a name promises text, the smaller a file must be to get a second look. */
function maxBytesOf({ path, oldPath }: FilePatch): number {
  if (hasTextName(path) || hasTextName(oldPath)) return Infinity;
  return hasMediaName(path) && hasMediaName(oldPath) ? 2 ** 14 : 2 ** 20;
}
