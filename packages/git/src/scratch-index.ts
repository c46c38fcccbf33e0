import { copyFileSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EMPTY_FILE, type Git } from "./run.ts";

/** Writing an index would otherwise run a hook, or write beside the real one. */
const SETTINGS = [
  `core.hooksPath=${EMPTY_FILE}`,
  "core.splitIndex=false",
  "core.ignoreStat=false",
  "index.sparse=false",
].flatMap((setting) => ["-c", setting]);

export interface Additions {
  /** The real index, which need not exist yet. */
  index: string;
  /** The bytes of each name, as Latin-1: a name need not be UTF-8. */
  names: readonly string[];
  /** The id of the empty blob, which git then compares with the disk and never reads. */
  emptyBlob: string;
}

/**
 * Runs a command as if after `git add -N`, on a copy of the index. git then treats the new files as it will once they
 * are staged: it converts their line ends, and sees a moved file as a rename. `settings` go to every command.
 */
export async function withAdditions(
  git: Git,
  { index, names, emptyBlob }: Additions,
  settings: readonly string[],
  args: readonly string[],
): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "ocrl-index-"));
  const copy = join(folder, "index");
  try {
    const stats = statSync(index, { throwIfNoEntry: false });
    if (stats) {
      copyFileSync(index, copy);
      // git rereads a file that is as young as the index. With a younger index it could miss an edit.
      utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
    }
    const input = Buffer.from(names.map((name) => `100644 ${emptyBlob}\t${name}\0`).join(""), "latin1");
    await git.bytes([...SETTINGS, ...settings, "update-index", "-z", "--index-info"], { input, index: copy });
    return await git.text([...SETTINGS, ...settings, ...args], { index: copy });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
