import type { ChangeMessages } from "../../locales/change.ts";
import { type Breakage, groundsOf } from "./breakage.ts";
import type { DefinitionEdit } from "./edits.ts";
import type { Definition } from "./symbols/definition.ts";
import { isBinding } from "./symbols/mention.ts";
import type { Outline } from "./symbols/outline.ts";
import { referencesTo } from "./symbols/references.ts";
import type { Reference } from "./symbols/scope.ts";

/** The uses, among `readers`, of a definition that is gone and that nothing has replaced. */
export function staleReferences(edit: DefinitionEdit, readers: readonly Outline[], say: ChangeMessages): Breakage[] {
  const { file, before, successor, line } = edit;
  const [gone] = before;
  const references = readers.flatMap((reader) => referencesTo(gone, reader));
  if (references.length === 0 || survivesAtHome(edit)) return [];
  const namesakes = readers.flatMap((reader) => reader.definitions(gone.name));
  const stale = references.filter((reference) => !namesakes.some((other) => mayBeMeant(other, edit, reference)));
  if (stale.length === 0) return [];
  const grounds = groundsOf(stale);
  const words = say.staleReference(gone.key, successor?.name, grounds.evidence);
  return [{ rule: "stale-reference", path: file.path, line, ...words, ...grounds }];
}

/** Whether the name still means something in its own file: as an import, an alias, a field, or by inheritance. */
function survivesAtHome({ before: [gone], home, successor }: DefinitionEdit): boolean {
  const { name, owner, isPrivate } = gone;
  const { builtIn, synthesised } = home.dialect;
  if (builtIn?.test(name) || synthesised?.test(home.source.text)) return true;
  if (home.imports.some(({ local }) => local === name) || home.mentions(name).some(isBinding)) return true;
  if (home.wildcards > gone.outline.wildcards) return true;
  if (!owner) return gone.isConditional && !successor;
  // With its whole type gone, it is the uses of the type that are wrong.
  if (!home.source.text.includes(owner)) return true;
  return gone.mayInherit && !successor && !isPrivate && !name.startsWith("_");
}

function mayBeMeant(
  other: Definition,
  { before: [gone], home, successor }: DefinitionEdit,
  reference: Reference,
): boolean {
  // A nested type may have been given a file of its own.
  if (gone.owner && !other.owner) return !gone.isFunction;
  if (gone.owner) return other.owner === gone.owner || !successor || gone.mayInherit;
  if (other.owner || (other.isPrivate && other.outline !== reference.outline)) return false;
  return (
    !reference.isCertain || home.wildcards + reference.outline.wildcards > 0 || other.outline.module === home.module
  );
}
