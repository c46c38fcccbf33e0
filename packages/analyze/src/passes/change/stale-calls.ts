import { type FileChange, linesOf } from "@ocrl/code";
import type { ChangeMessages } from "../../locales/change.ts";
import { type Breakage, groundsOf } from "./breakage.ts";
import type { DefinitionEdit } from "./edits.ts";
import { misfitOf } from "./fit.ts";
import { firstIn } from "./lines.ts";
import type { Definition } from "./symbols/definition.ts";
import { argumentsOf } from "./symbols/mention.ts";
import type { Outline } from "./symbols/outline.ts";
import { referencesAsDefault, referencesTo } from "./symbols/references.ts";
import type { Reference } from "./symbols/scope.ts";

/** On the line above a call, says that the call is meant to be wrong. */
const ON_PURPOSE = /@ts-(expect-error|ignore)|[rR]aises\(TypeError/;

/** The calls, among `readers`, that suited a function's old parameters and do not suit its new ones. */
export function staleCalls(
  { file, home, before, after, line }: DefinitionEdit,
  readers: readonly Outline[],
  changed: ReadonlyMap<string, FileChange>,
  say: ChangeMessages,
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
  const words = say.staleCall(stale[0].misfit, target.key, grounds.evidence);
  return [{ rule: "stale-call", path: file.path, line, ...words, ...grounds }];
}

/** Another build may have its own version of a function, and an object may be of another type that its file names. */
function mayBeMeant(other: Definition, target: Definition, { outline, isCertain }: Reference): boolean {
  if (other.key === target.key) return other.outline.module === target.outline.module && !other.isPrivate;
  return !isCertain && other.owner !== undefined && outline.source.text.includes(other.owner);
}
