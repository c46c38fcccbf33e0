import { type FileChange, languageOf, releaseTrees, type Source } from "@ocrl/code";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import type { Breakage } from "./breakage.ts";
import { type DefinitionEdit, editsIn } from "./edits.ts";
import { sourcesWith } from "./search.ts";
import { staleCalls } from "./stale-calls.ts";
import { staleReferences } from "./stale-references.ts";
import { DIALECTS } from "./symbols/dialects.ts";
import { Outline } from "./symbols/outline.ts";

const MAX_EDITS = 5000;

/** Definitions that were removed, renamed or given other parameters while some code still uses the old form. */
export async function staleCallers(change: Change): Promise<Breakage[]> {
  const { files, limits, project } = change;
  const say = CHANGE_MESSAGES[project.settings.language];
  const sought = new Set<string>();
  const outlines = new Map<Source, Outline>();
  const outlineOf = (source: Source): Outline => {
    const outline = outlines.get(source) ?? new Outline(source, sought);
    outlines.set(source, outline);
    return outline;
  };
  const edits = limits.take(
    await firstEdits(files, sought),
    { pass: "change", most: MAX_EDITS, unit: "changed definitions" },
    ({ file }) => [file.path],
  );
  for (const { home } of edits) outlines.set(home.source, home);
  for (const { before } of edits) sought.add(before[0].name);

  const shared = edits.filter(concernsOtherFiles);
  const sources = await sourcesWith(
    change,
    shared.map(({ before }) => before[0].name),
    shared.map(({ file }) => file.path),
    (path) => languageOf(path) !== undefined,
  );
  const changed = new Map(files.map((file) => [file.path, file]));
  return edits.flatMap((edit) => {
    const [{ name, outline }] = edit.before;
    const others = sources.filter(
      ({ path, text, language }) =>
        path !== edit.file.path &&
        language &&
        DIALECTS[language.id].imports === outline.dialect.imports &&
        text.includes(name),
    );
    const readers = [edit.home, ...others.map(outlineOf)];
    return edit.after.length === 0 ? staleReferences(edit, readers, say) : staleCalls(edit, readers, changed, say);
  });
}

/** An outline holds its tree, so only those of files with an edit outlive their turn. */
async function firstEdits(files: readonly FileChange[], sought: Set<string>): Promise<DefinitionEdit[]> {
  const edits: DefinitionEdit[] = [];
  for (const file of files.filter(hasTwoSides)) {
    edits.push(...editsIn(file, new Outline(file.before, sought), new Outline(file.after, sought)));
    await releaseTrees();
  }
  return edits;
}

/** No other file uses a private definition, but one that is gone and still named may have moved to another. */
function concernsOtherFiles({ before, after, home }: DefinitionEdit): boolean {
  return (
    !before.every(({ isPrivate }) => isPrivate) || (after.length === 0 && home.source.text.includes(before[0].name))
  );
}

/** Whether the file's old side is known whole, is its own, and differs from the new. */
function hasTwoSides({ entry, partial, path }: FileChange): boolean {
  const isCode = [path, entry.old_path ?? path].every(languageOf);
  return isCode && !partial && entry.hunks.length > 0 && entry.status !== "added" && entry.status !== "copied";
}
