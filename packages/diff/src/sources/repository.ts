import type { Repository, Revision } from "@ocrl/git";
import { hasMediaName, hasTextName, isBinary } from "../classify/binary.ts";
import { SOURCE_DECODER } from "../content.ts";
import type { RawChange } from "../document.ts";
import type { FilePatch } from "../patch/file-patch.ts";
import { parsePatch } from "../patch/parse.ts";
import { DEFAULT_CONTEXT_LINES } from "../patch/regroup.ts";
import type { Comparison } from "./comparison.ts";

export interface Extent {
  /** Relative to the root; none means all. */
  paths: readonly string[];
  contextLines?: number;
}

const MAX_MESSAGES = 20;
/** Past this, only a file that is named as text gets a second look. */
const MAX_DOUBTED_BYTES = 2 ** 20;
/** Keeps a command line within what every system allows. */
const FILES_PER_CALL = 100;

export async function changeIn(
  repository: Repository,
  { source, target }: Comparison,
  extent: Extent,
): Promise<RawChange> {
  const { kind, base, head } = source;
  const to: Revision = head ? { kind: "commit", commit: head } : { kind: kind === "staged" ? "index" : "worktree" };
  const from = base ?? repository.emptyTree;
  const contextLines = extent.contextLines ?? DEFAULT_CONTEXT_LINES;
  const compare = async (paths: readonly string[], asText: boolean): Promise<FilePatch[]> =>
    parsePatch(await repository.diff({ from, to, contextLines, paths, asText }), "The change").files;

  const [files, messages] = await Promise.all([
    compare(extent.paths, false),
    head ? repository.messages(base, head, kind === "commit" ? 1 : MAX_MESSAGES) : [],
  ]);
  async function reveal(withheld: readonly FilePatch[]): Promise<FilePatch[]> {
    const hidden = await textTakenForBinary(repository, withheld, { kind: "commit", commit: from }, to);
    const shown: FilePatch[] = [];
    for (let start = 0; start < hidden.length; start += FILES_PER_CALL) {
      const paths = hidden.slice(start, start + FILES_PER_CALL).flatMap(({ oldPath, path }) => [oldPath, path]);
      shown.push(...(await compare(paths, true)));
    }
    return shown;
  }
  return { source, target, files, messages, snapshot: repository.snapshot(to), reveal };
}

/** A `-diff` attribute or a single NUL makes git withhold the lines of a text file. */
async function textTakenForBinary(
  repository: Repository,
  files: readonly FilePatch[],
  from: Revision,
  to: Revision,
): Promise<FilePatch[]> {
  const doubted = files.filter(({ path }) => !hasMediaName(path));
  const reads = [from, to].flatMap((side) => {
    const paths = doubted.filter(({ status }) => (status === "deleted") === (side === from)).map(({ path }) => path);
    const others = paths.filter((path) => !hasTextName(path));
    const snapshot = repository.snapshot(side);
    return [snapshot.read(paths.filter(hasTextName)), snapshot.read(others, MAX_DOUBTED_BYTES)];
  });
  const contents = new Map((await Promise.all(reads)).flatMap((found) => [...found]));
  return doubted.filter(({ path }) => contents.has(path) && !isBinary(path, SOURCE_DECODER.decode(contents.get(path))));
}
