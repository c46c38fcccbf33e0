import { basename } from "node:path/posix";
import { type FileChange, isTest, releaseTrees } from "@ocrl/code";
import { isManifest, referencesTo } from "@ocrl/workspace";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import { type DefinitionEdit, editsIn, hasTwoSides } from "./edits.ts";
import type { ChangeCandidate } from "./evidence.ts";
import { FILES_TO_SEARCH } from "./limits.ts";
import { staleCalls } from "./stale-calls.ts";
import { maySurvive, staleReferences } from "./stale-references.ts";

const MAX_EDITS = 5000;

/** Definitions that were removed, renamed or given other parameters while some code still uses the old form. */
export async function staleCallers({ files, limits, project, codebase }: Change): Promise<ChangeCandidate[]> {
  const found: DefinitionEdit[][] = [];
  for (const file of files.filter((one) => hasTwoSides(one) && !mayBeSupplied(one, files))) {
    found.push(editsIn(file).filter((edit) => edit.after.length > 0 || !maySurvive(edit)));
    await releaseTrees();
  }
  const edits = limits.take(
    found.flat(),
    { pass: "change", most: MAX_EDITS, unit: "changed definitions" },
    ({ file }) => [file.path],
  );
  if (edits.length === 0) return [];

  const targetsOf = ({ before, after }: DefinitionEdit) => (after.length > 0 ? after : before).slice(0, 1);
  const origins = [...new Set(edits.map(({ file }) => file.path))];
  const references = await referencesTo(codebase, edits.flatMap(targetsOf), {
    take: (paths) => limits.take(paths, FILES_TO_SEARCH, (path) => (path === paths.at(-1) ? origins : [])),
    removed: edits.filter(({ after }) => after.length === 0).flatMap(targetsOf),
  });
  const changed = new Map(files.map((file) => [file.path, file]));
  const say = CHANGE_MESSAGES[project.settings.language];
  return edits.flatMap((edit) => {
    const all = targetsOf(edit).flatMap((target) => references.get(target) ?? []);
    // Product code is built without the tests, so a name there only resembles a test's.
    const uses = isTest(edit.file.before) ? all.filter(({ source }) => isTest(source)) : all;
    return edit.after.length === 0 ? staleReferences(edit, uses, files, say) : staleCalls(edit, uses, changed, say);
  });
}

/** A deleted file may now be generated, or, where imports name no path, come with a new dependency. */
function mayBeSupplied({ entry, before }: FileChange, files: readonly FileChange[]): boolean {
  if (entry.status !== "deleted") return false;
  const isByName = before.language?.modules.namespaces !== undefined;
  return files.some(
    ({ path, added }) => added.size > 0 && (basename(path) === ".gitignore" || (isByName && isManifest(path))),
  );
}
