import { basename, dirname } from "node:path/posix";
import type { FileChange } from "@ocrl/code";
import type { Candidate } from "../../../candidate.ts";
import { evidenceAt } from "../evidence.ts";
import { isExcused, isOptional } from "./excuses.ts";
import { absentTargetOf, importsOf, isAt, mayBeBuilt } from "./modules.ts";
import { hasWord, type Review } from "./review.ts";

/** A line that may be a part of an import. It only spares the other files from being parsed. */
const IMPORTING =
  /^\s*(?:import|from|use|(?:pub\S* )?mod|require_relative)\b|\bfrom ["']|\b(?:require|import)\(|^\s*(?:\w+ )?"\S+"\s*$/;

/** Files that the change moved or deleted, and that a line which it left alone still imports. */
export async function strandedImports(review: Review): Promise<Omit<Candidate, "pass">[]> {
  const { layout, change, say } = review;
  const gone = change.files.filter(({ entry }) => entry.status === "deleted" || entry.status === "renamed");
  if (!layout || gone.length === 0) return [];
  const mentioning = await review.search(gone.map((file) => ({ code: { file }, name: importedNameOf(file) })));
  const found: Omit<Candidate, "pass">[] = [];
  // A component's template and styles share its name, but an import means only one file, and code first.
  const rankOf = ({ before }: FileChange) => Number(!before.isCode || before.embedded !== undefined);
  const explained = new Set<string>();
  for (const file of gone.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const name = importedNameOf(file);
    const importers = mentioning(name).filter(({ lines }) =>
      lines.some((line) => hasWord(line, name) && IMPORTING.test(line)),
    );
    const stranded = await review.resolver()((resolver) =>
      importers
        .flatMap((source) => importsOf(source, name))
        .flatMap(({ other, facts }) => {
          const target = absentTargetOf(other, facts, resolver, layout);
          const line = facts.source.lineAt(other.node.start);
          const isNew = review.wrote(facts.source.path, line);
          const isStranded =
            target && isAt(file.before.path, target) && !isNew && !isOptional(other.node) && !isExcused(other.node);
          return isStranded ? { other, target, place: evidenceAt(facts.source, line) } : [];
        }),
    );
    const keys = stranded.map(({ place }) => `${place.path}:${place.line}`);
    if (keys.every((key) => explained.has(key))) continue;
    for (const key of keys) explained.add(key);
    const [first] = stranded;
    // The uses of a deleted file's definitions are stale references.
    const isStale =
      file.entry.status === "deleted"
        ? file.before.isCode && stranded.some(({ other }) => other.name || other.local)
        : stranded.some(({ other }) => review.isRemoved(other.name ?? "", [file.path]));
    if (!first || isStale || (await mayBeBuilt(first.target, first.place.path, layout))) continue;
    const evidence = [...new Map(stranded.map(({ place }) => [place.path, place])).values()];
    const words = say.movedModule(first.target.name ?? first.other.module, `${first.place.path}:${first.place.line}`);
    found.push({
      rule: "missing-module",
      severity: "error",
      path: file.path,
      line: 1,
      pinned: true,
      evidence,
      ...words,
    });
  }
  return found;
}

/** The word by which an import names the file: its own, or its folder's. */
export function importedNameOf({ before: { path, language } }: FileChange): string {
  const stem = basename(path).replace(/(?<=.)\..*/, "");
  return /^(?:index|__init__|mod)$/.test(stem) || language?.modules.namespaces?.folderOf
    ? basename(dirname(path))
    : stem;
}
