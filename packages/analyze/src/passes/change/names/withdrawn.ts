import type { Facts, FileChange } from "@ocrl/code";
import type { Candidate } from "../../../candidate.ts";
import { hasTwoSides } from "../edits.ts";
import { evidenceAt } from "../evidence.ts";

import { isExcused, isOptional } from "./excuses.ts";
import { mayOffer } from "./exports.ts";
import { importsOf } from "./modules.ts";
import { importedNameOf } from "./moved.ts";
import { hasWord, type Review, removalOf } from "./review.ts";

/** Names that a file no longer exports or passes on, though it did not remove their definitions, and that others still import. */
export async function withdrawnExports(review: Review): Promise<Omit<Candidate, "pass">[]> {
  const { change, layout, say } = review;
  const withdrawn = change.files
    .filter(
      (file) =>
        file.removed.size > 0 &&
        file.after.language?.names?.mayExport &&
        file.entry.status !== "deleted" &&
        hasTwoSides(file),
    )
    .flatMap((file) => withdrawnFrom(file).map((name) => ({ file, name })))
    .filter(({ file, name }) => !review.isRemoved(name, [file.path]));
  const mentioning = await review.search(withdrawn.map(({ file }) => ({ code: { file }, name: importedNameOf(file) })));
  return review.resolver()((resolver) =>
    withdrawn.flatMap(({ file, name }) => {
      const importers = mentioning(importedNameOf(file)).filter(
        ({ text }) => name === "default" || hasWord(text, name),
      );
      const evidence = importers
        .flatMap((source) => importsOf(source, name === "default" ? importedNameOf(file) : name))
        .flatMap(({ other, facts }) => {
          const line = facts.source.lineAt(other.node.start);
          if (other.name !== name || review.wrote(facts.source.path, line)) return [];
          const paths: string[] = [];
          const isOffered = mayOffer({ specifier: other.module, from: facts }, name, resolver, layout, paths);
          return isOffered || !paths.includes(file.path) || isOptional(other.node) || isExcused(other.node)
            ? []
            : evidenceAt(facts.source, line);
        });
      const [first] = evidence;
      if (!first) return [];
      const words = say.withdrawnExport(name, `${first.path}:${first.line}`);
      return {
        rule: "missing-export",
        severity: "error" as const,
        path: file.path,
        line: removalOf(name, file) ?? 1,
        evidence,
        ...words,
      };
    }),
  );
}

function withdrawnFrom({ before, after, removed }: FileChange): string[] {
  const lines = [...removed.keys()].map((line) => before.lines[line - 1] ?? "");
  // Only a statement at the top level, or a name alone on its line, can be an export.
  const words = lines
    .filter((line) => /^\w|^\s*[\w$ ]+,?\s*$/.test(line))
    .flatMap((line) => line.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? []);
  return [...new Set(words)].filter((name) => !offers(after.facts, name) && offers(before.facts, name));
}

function offers(facts: Facts | undefined, name: string): boolean {
  if (!facts) return false;
  const { language, root } = facts;
  return (
    language.names?.mayExport?.(root, name, facts.source.path) === true ||
    (language.modules.submodule !== undefined && facts.lookup(name, root).length > 0)
  );
}
