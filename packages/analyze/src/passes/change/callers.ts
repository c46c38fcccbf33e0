import { type FileChange, languageOf, linesOf, type Source } from "@ocrl/code";
import type { Change } from "../../change.ts";
import { type Breakage, evidenceAt, placesOf } from "./breakage.ts";
import { type DefinitionEdit, editsIn, firstIn } from "./edits.ts";
import { type Misfit, misfitOf } from "./fit.ts";
import { MAX_WORDS, sourcesWith } from "./search.ts";
import type { Definition } from "./symbols/definition.ts";
import { DIALECTS } from "./symbols/dialects.ts";
import { argumentsOf, isBinding } from "./symbols/mention.ts";
import { Outline } from "./symbols/outline.ts";
import { type Reference, referencesTo } from "./symbols/references.ts";

const MISFITS: Record<Misfit, (name: string, places: { en: string; zh: string }) => { en: string; zh: string }> = {
  arguments: (name, { en, zh }) => ({
    en: `\`${name}\` now takes other parameters, but is still given the old arguments at ${en}.`,
    zh: `\`${name}\` 的参数已改变，但 ${zh} 仍按旧参数调用。`,
  }),
  order: (name, { en, zh }) => ({
    en: `The parameters of \`${name}\` have moved, but the arguments are still in the old places at ${en}.`,
    zh: `\`${name}\` 的参数位置已改变，但 ${zh} 仍按旧位置传参。`,
  }),
  await: (name, { en, zh }) => ({
    en: `\`${name}\` is now asynchronous, but is still called without being awaited at ${en}.`,
    zh: `\`${name}\` 已改为异步，但 ${zh} 调用时仍未等待其结果。`,
  }),
};

/** Definitions that were removed, renamed or given other parameters while some code still uses the old form. */
export async function staleCallers({ files, codebase }: Change): Promise<Breakage[]> {
  const sought = new Set<string>();
  const outlines = new Map<Source, Outline>();
  const outlineOf = (source: Source): Outline => {
    const outline = outlines.get(source) ?? new Outline(source, sought);
    outlines.set(source, outline);
    return outline;
  };
  const edits = files
    .filter(
      ({ before, after, entry, partial }) =>
        !partial &&
        /^(modified|renamed|deleted)$/.test(entry.status) &&
        entry.hunks.length > 0 &&
        before.language &&
        after.language,
    )
    .flatMap((file) => editsIn(file, outlineOf(file.before), outlineOf(file.after)))
    .slice(0, MAX_WORDS);
  for (const { before } of edits) sought.add(before[0].name);

  const shared = edits.filter(({ before }) => !before.every(({ isPrivate }) => isPrivate));
  const sources = await sourcesWith(
    codebase,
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
    return edit.after.length === 0 ? stillUsed(edit, readers) : stillCalled(edit, readers, changed);
  });
}

function stillUsed({ file, home, before: [gone], successor, line }: DefinitionEdit, readers: Outline[]): Breakage[] {
  const references = readers.flatMap((reader) => referencesTo(gone, reader));
  if (references.length === 0 || survivesAtHome(gone, home, successor)) return [];
  const namesakes = readers.flatMap((reader) => reader.definitions(gone.name));
  const stale = references.filter(
    (reference) => !namesakes.some((other) => replaces(other, gone, reference, successor)),
  );
  if (stale.length === 0) return [];
  const evidence = evidenceOf(stale);
  const places = placesOf(evidence);
  const [name, next] = [`\`${gone.key}\``, `\`${successor?.name}\``];
  return [
    {
      rule: "stale-reference",
      path: file.path,
      line,
      ...gradeOf(stale),
      message: successor
        ? {
            en: `${name} is now ${next}, but the old name is still used at ${places.en}.`,
            zh: `${name} 已改名为 ${next}，但 ${places.zh} 仍在使用旧名称。`,
          }
        : {
            en: `${name} is removed, but is still used at ${places.en}.`,
            zh: `${name} 已被删除，但 ${places.zh} 仍在使用它。`,
          },
      suggestion: {
        en: "Update each use, or keep the old name as an alias.",
        zh: "更新每一处使用，或保留旧名称作为别名。",
      },
      evidence,
    },
  ];
}

/** Whether the name still means something in its own file: as an import, an alias, a field, or by inheritance. */
function survivesAtHome(gone: Definition, home: Outline, successor: Definition | undefined): boolean {
  const { name, owner, isPrivate } = gone;
  const { builtIn, synthesised } = home.dialect;
  if (builtIn?.test(name) || synthesised?.test(home.source.text)) return true;
  if (home.imports.some(({ local }) => local === name) || home.mentions(name).some(isBinding)) return true;
  if (!owner) return false;
  // With its whole type gone, it is the uses of the type that are wrong.
  if (!home.source.text.includes(owner)) return true;
  return gone.mayInherit && !successor && !isPrivate && !name.startsWith("_");
}

/** Whether a reference may now mean another definition of the same name. */
function replaces(
  other: Definition,
  gone: Definition,
  reference: Reference,
  successor: Definition | undefined,
): boolean {
  if (gone.owner) return other.owner === gone.owner || (other.owner !== undefined && (!successor || gone.mayInherit));
  const forwards =
    gone.outline.source.path !== other.outline.source.path &&
    reference.outline.imports.some(({ local }) => local === "*");
  return !reference.isCertain || forwards || other.outline.module.join("/") === gone.outline.module.join("/");
}

function stillCalled(edit: DefinitionEdit, readers: Outline[], changed: Map<string, FileChange>): Breakage[] {
  const { file, home, before, after, line } = edit;
  const [target] = after as [Definition];
  if (target.mayInherit && after.length < before.length) return [];
  // Another build may have its own version, and a call that suits that one is not wrong.
  const variants = readers
    .filter((reader) => reader !== home && reader.module.join("/") === home.module.join("/"))
    .flatMap((reader) => reader.definitions(target.name))
    .filter(({ key, signature, isPrivate }) => key === target.key && signature && !isPrivate);
  const stale = readers
    .flatMap((reader) => referencesTo(target, reader))
    .flatMap((reference) => {
      const list = reference.node && argumentsOf(reference.node);
      if (!list) return [];
      const added = changed.get(reference.outline.source.path)?.added;
      const isEdited = added !== undefined && firstIn(linesOf(list), added) !== undefined;
      const misfit = misfitOf(list, before, [...after, ...variants], isEdited);
      return misfit
        ? [
            {
              ...reference,
              misfit,
              isCertain: reference.isCertain && misfit === "arguments" && !home.dialect.isLenient,
            },
          ]
        : [];
    });
  if (!stale[0]) return [];
  const evidence = evidenceOf(stale);
  return [
    {
      rule: "stale-call",
      path: file.path,
      line,
      ...gradeOf(stale),
      message: MISFITS[stale[0].misfit](target.key, placesOf(evidence)),
      suggestion: { en: "Update each call.", zh: "更新每一处调用。" },
      evidence,
    },
  ];
}

function gradeOf(references: readonly Reference[]): Pick<Breakage, "severity" | "confidence"> {
  const isCertain = references.some((reference) => reference.isCertain);
  return isCertain ? { severity: "error", confidence: 0.9 } : { severity: "warning", confidence: 0.7 };
}

function evidenceOf(references: readonly Reference[]): Breakage["evidence"] {
  const unique = new Map(
    references.map((reference) => [`${reference.outline.source.path}:${reference.line}`, reference]),
  );
  return [...unique.values()].map(({ outline, line }) => evidenceAt(outline.source, line));
}
