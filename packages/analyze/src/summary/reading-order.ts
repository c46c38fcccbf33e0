import type { FileChange } from "@ocrl/code";
import { indexBy } from "@ocrl/contracts";
import { isMigration } from "../database/migration-files.ts";
import { isProseOrData } from "../passes/inspect/request/files.ts";

const MIN_NAME = 4;
/** How far a chain of uses is followed. */
const MAX_DEPTH = 50;

/** Schemas, then code, other files, tests, documents and deletions. Code follows the changed code that it uses. */
export function readingOrder(
  files: readonly FileChange[],
  definitions: ReadonlyMap<FileChange, string[]>,
  isTest: (file: FileChange) => boolean,
): string[] {
  const rankOf = (file: FileChange): number => {
    const { path, entry, added, removed } = file;
    if (entry.status === "deleted" || added.size + removed.size === 0) return 5;
    if (isTest(file)) return 3;
    if (isProseOrData(path)) return 4;
    if (isMigration(path) || /\.(?:sql|prisma|proto|graphql)$/.test(path)) return 0;
    return file.after.language ? 1 : 2;
  };
  const ranks = new Map(files.map((file) => [file, rankOf(file)]));
  const sizeOf = ({ added, removed }: FileChange): number => added.size + removed.size;
  // One migration shows the change; the others repeat it, in other dialects or in steps.
  const migrations = files.filter((file) => ranks.get(file) === 0 && isMigration(file.path));
  for (const file of migrations.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(1)) ranks.set(file, 2);
  const definers = indexBy(definitions.keys(), (file) => [...new Set(definitions.get(file))]);
  const usedBy = ({ after, added }: FileChange): FileChange[] => {
    const words = new Set([...added].flatMap((line) => after.lines[line - 1]?.match(/[\w$]+/g) ?? []));
    return [...words].flatMap((word) => {
      const found = definers.get(word) ?? [];
      return word.length >= MIN_NAME && found.length === 1 ? found : [];
    });
  };

  const [seen, order] = [new Set<FileChange>(), [] as string[]];
  const visit = (file: FileChange, depth: number): void => {
    if (seen.has(file)) return;
    seen.add(file);
    if (depth < MAX_DEPTH && definitions.has(file) && ranks.get(file) === 1)
      for (const used of usedBy(file)) visit(used, depth + 1);
    order.push(file.path);
  };
  for (const file of files.toSorted((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)) || sizeOf(b) - sizeOf(a)))
    visit(file, 0);
  return order;
}
