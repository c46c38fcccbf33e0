import { ancestorsOf, type Definition, type Facts, holderAs, libraryList, referenceAt } from "@ocrl/code";
import type { Reference } from "@ocrl/workspace";
import type { ChangeMessages } from "../../locales/change.ts";
import { type Breakage, groundsOf } from "./breakage.ts";
import type { DefinitionEdit } from "./edits.ts";

/** The uses of a definition that is gone, and that nothing has replaced. */
export function staleReferences(
  edit: DefinitionEdit,
  references: readonly Reference[],
  say: ChangeMessages,
): Breakage[] {
  if (references.length === 0) return [];
  const { file, before, successor, line } = edit;
  const grounds = groundsOf(references);
  const words = say.staleReference(before[0].key, successor?.name, grounds.evidence);
  return [{ rule: "stale-reference", path: file.path, line, ...words, ...grounds }];
}

/** Whether a name may still mean something that no resolver can see: a built-in, or what a library or a macro adds. */
export function maySurvive({ before: [gone], file, successor }: DefinitionEdit): boolean {
  const { name, owner, isPrivate, facts } = gone;
  const home = file.after.facts;
  const { language } = facts;
  if (
    gone.isConstructor ||
    libraryList("built-in", language).hasText(name) ||
    language.modules.synthesised?.test(file.after.text)
  )
    return true;
  if (home && (wildcardsOf(home) > wildcardsOf(facts) || home.imports.some(({ local }) => local === name))) return true;
  if (!owner) return !successor && ancestorsOf(gone.node).some(({ role }) => role === "conditional");
  // With its whole type gone, it is the uses of the type that are wrong.
  if (!home?.outline.some((one) => one.owner === owner || one.key === owner)) return true;
  if (home.mentions(name).some((node) => holderAs(referenceAt(node), "target") && referenceAt(node) !== node))
    return true;
  return mayInherit(gone) && !successor && !isPrivate && !name.startsWith("_");
}

export function mayInherit({ scope }: Definition): boolean {
  return (
    scope.parts("bases").some(({ name }) => name !== "object" && name !== "ABC") ||
    scope.has("enum") ||
    scope.has("record") ||
    scope.has("trait")
  );
}

function wildcardsOf({ imports, language }: Facts): number {
  // Where an import names a whole namespace, it brings no member back.
  return language.modules.namespaces && !language.modules.locate
    ? 0
    : imports.filter(({ name }) => name === "*").length;
}
