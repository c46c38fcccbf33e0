import { type FileChange, linesOf } from "@ocrl/code";
import type { Phrase } from "@ocrl/contracts";
import { type Breakage, groundsOf, type Places, placesOf } from "./breakage.ts";
import type { DefinitionEdit } from "./edits.ts";
import { type Misfit, misfitOf } from "./fit.ts";
import { firstIn } from "./lines.ts";
import type { Definition } from "./symbols/definition.ts";
import { argumentsOf } from "./symbols/mention.ts";
import type { Outline } from "./symbols/outline.ts";
import { referencesAsDefault, referencesTo } from "./symbols/references.ts";
import type { Reference } from "./symbols/scope.ts";

/** On the line above a call, says that the call is meant to be wrong. */
const ON_PURPOSE = /@ts-(expect-error|ignore)|[rR]aises\(TypeError/;

const MISFITS: Record<Misfit, (name: string, places: Places) => Phrase> = {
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

/** The calls, among `readers`, that suited a function's old parameters and do not suit its new ones. */
export function staleCalls(
  { file, home, before, after, line }: DefinitionEdit,
  readers: readonly Outline[],
  changed: ReadonlyMap<string, FileChange>,
): Breakage[] {
  const [target] = after as [Definition];
  if (target.mayInherit && after.length < before.length) return [];
  const namesakes = readers
    .flatMap((reader) => reader.definitions(target.name))
    .filter(({ outline, key, signature }) => signature && !(outline === home && key === target.key));
  const stale = readers
    .flatMap((reader) => [...referencesTo(target, reader), ...referencesAsDefault(target, reader)])
    .flatMap((reference) => {
      const list = reference.node && argumentsOf(reference.node);
      if (!list || ON_PURPOSE.test(reference.outline.source.lines[reference.line - 2] ?? "")) return [];
      const added = changed.get(reference.outline.source.path)?.added;
      const isEdited = added !== undefined && firstIn(linesOf(list), added) !== undefined;
      const rivals = namesakes.filter((other) => mayBeMeant(other, target, reference));
      const misfit = misfitOf(list, before, [...after, ...rivals], isEdited);
      const isCertain = reference.isCertain && misfit === "arguments" && !home.dialect.isLenient;
      return misfit ? [{ ...reference, misfit, isCertain }] : [];
    });
  if (!stale[0]) return [];
  const grounds = groundsOf(stale);
  const message = MISFITS[stale[0].misfit](target.key, placesOf(grounds.evidence));
  const suggestion = { en: "Update each call.", zh: "更新每一处调用。" };
  return [{ rule: "stale-call", path: file.path, line, message, suggestion, ...grounds }];
}

/** Another build may have its own version of a function, and an object may be of another type that its file names. */
function mayBeMeant(other: Definition, target: Definition, { outline, isCertain }: Reference): boolean {
  if (other.key === target.key) return other.outline.module === target.outline.module && !other.isPrivate;
  return !isCertain && other.owner !== undefined && outline.source.text.includes(other.owner);
}
