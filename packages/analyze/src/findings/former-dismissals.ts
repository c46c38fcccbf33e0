import { VERDICTS_FILE } from "@ocrl/config";
import { decodeText, splitLines, squeezed, withLineFeeds } from "@ocrl/contracts";
import type { Change } from "../change.ts";
import type { MaskedFile } from "../secrets/masked-file.ts";

/**
 * A secret's id once left its value out, so a dismissal of that id says nothing of which value it meant. It holds only
 * while the line is as it was in the commit that added the dismissal.
 */
export async function stillCovers(id: string, masked: MaskedFile, line: number, change: Change): Promise<boolean> {
  const { repository, project, source } = change;
  if (!repository) return false;
  const { file, scanned } = masked;
  const { path } = scanned.entry;
  for (const tip of new Set([project.commit, source.head, await repository.find("HEAD")])) {
    const commit = tip && (await repository.history(tip).commitThatAdded(id, VERDICTS_FILE));
    if (!commit) continue;
    const bytes = (await repository.snapshot({ kind: "commit", commit }).read([path])).get(path);
    const lines = new Set(splitLines(withLineFeeds(bytes ? decodeText(bytes) : "")).map(squeezed));
    return linesOfSecret(masked, line).every((text) => lines.has(squeezed(text)));
  }
  // That commit is yet to be made. The dismissal may still be of a value that this change replaces.
  const own = squeezed(file.after.lines[line - 1] ?? "");
  return !file.hunks.flat().some(({ kind, text }) => kind === "removed" && squeezed(text) === own);
}

function linesOfSecret({ scanned: { raw, after } }: MaskedFile, first: number): string[] {
  const isKey = (line: number): boolean => after.get(line)?.[0]?.rule === "private-key";
  let last = first;
  while (isKey(last) && isKey(last + 1)) last++;
  return raw.after.lines.slice(first - 1, last);
}
