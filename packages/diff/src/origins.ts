import { indexBy } from "@ocrl/contracts";
import { MAX_GLANCED_BYTES, type Store, withHiddenLines } from "./decode.ts";
import type { FilePatch } from "./patch/file-patch.ts";

/** A line that more files share says nothing of any. */
const MAX_SHARING = 10;

/**
 * git sees no rename where a move also re-encodes a file or doubles it. So an added file that holds half the lines of
 * a deleted one is taken to come from there, and the move spares it no check.
 */
export async function withOrigins(files: readonly FilePatch[], store: Store): Promise<readonly FilePatch[]> {
  const [added, deleted] = ["added", "deleted"].map((status) => files.filter((file) => file.status === status));
  if (!added?.length || !deleted?.length) return files;
  const gone = (await withHiddenLines(deleted, store, MAX_GLANCED_BYTES)).map((file) => ({
    path: file.path,
    lines: linesOf(file),
  }));
  const holders = indexBy(gone, ({ lines }) => lines);
  const origins = new Map<string, string>();
  for (const file of await withHiddenLines(added, store, MAX_GLANCED_BYTES)) {
    const shared = new Map<(typeof gone)[number], number>();
    for (const holding of linesOf(file).map((line) => holders.get(line) ?? [])) {
      for (const holder of holding.length <= MAX_SHARING ? holding : [])
        shared.set(holder, (shared.get(holder) ?? 0) + 1);
    }
    const [best] = [...shared].filter(([{ lines }, count]) => 2 * count >= lines.length).sort(([, a], [, b]) => b - a);
    if (best) origins.set(file.path, best[0].path);
  }
  return files.map((file) => (origins.has(file.path) ? { ...file, movedFrom: origins.get(file.path) } : file));
}

/** The distinct lines that hold a word. */
function linesOf({ hunks }: FilePatch): string[] {
  const texts = hunks.flatMap(({ lines }) =>
    lines.flatMap((line) => (line[0] === "\\" ? [] : line.slice(1).split("\r"))),
  );
  return [...new Set(texts.map((text) => text.replaceAll("\0", "").trim()))].filter((text) => /\w/.test(text));
}
