import type { Source } from "@ocrl/code";
import { foldersOf } from "@ocrl/config";
import type { Change } from "../../change.ts";

/** Each word is looked for in each file found, so both are bounded. */
export const MAX_WORDS = 300;
const MAX_FILES = 2000;

/** The wanted files that hold any of the words. If there are too many, those that lie near `origins` are kept. */
export async function sourcesWith(
  { codebase, limits }: Change,
  words: readonly string[],
  origins: readonly string[],
  isWanted: (path: string) => boolean,
): Promise<Source[]> {
  const folders = new Set(origins.flatMap(foldersOf));
  const paths = (await codebase.filesWith([...new Set(words)])).filter(isWanted);
  const ranked = paths
    .map((path) => ({ path, nearness: foldersOf(path).filter((folder) => folders.has(folder)).length }))
    .sort((a, b) => b.nearness - a.nearness);
  return codebase.read(
    limits
      .take(ranked, { pass: "change", most: MAX_FILES, unit: "files to search" }, () => origins)
      .map(({ path }) => path),
  );
}
