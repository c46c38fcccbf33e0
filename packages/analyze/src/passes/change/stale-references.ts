import {
  ancestorsOf,
  type Definition,
  type Facts,
  type FileChange,
  holderAs,
  libraryList,
  referenceAt,
} from "@ocrl/code";
import type { Reference } from "@ocrl/workspace";
import type { ChangeMessages } from "../../locales/change.ts";
import type { DefinitionEdit } from "./edits.ts";
import { type ChangeCandidate, groundsOf } from "./evidence.ts";
import { firstIn } from "./lines.ts";

/** The uses of a definition that is gone, and that nothing has replaced. */
export function staleReferences(
  edit: DefinitionEdit,
  references: readonly Reference[],
  files: readonly FileChange[],
  say: ChangeMessages,
): ChangeCandidate[] {
  const { file, before, successor, line } = edit;
  const [gone] = before;
  const hasMoved = references.length > 0 && hasNewOwner(gone, files);
  const knowsType = gone.facts.outline.some(({ key }) => key === gone.owner);
  const stale = references.filter(
    (one) => (!hasMoved || (one.isCertain && knowsType)) && !isConditional(one, gone.name),
  );
  if (stale.length === 0) return [];
  const grounds = groundsOf(stale);
  const words = say.staleReference(gone.key, successor?.name, grounds.evidence);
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
  // A new annotation may derive the member.
  const annotated = annotationsOf(owner, facts);
  if (annotationsOf(owner, home).some((text) => !annotated.includes(text))) return true;
  if (home.mentions(name).some((node) => holderAs(referenceAt(node), "target") && referenceAt(node) !== node))
    return true;
  return mayInherit(gone) && !successor && !isPrivate && !name.startsWith("_");
}

export function mayInherit({ scope, owner, facts }: Definition): boolean {
  // A method may be written outside its type.
  const types = [scope, ...facts.outline.flatMap(({ key, node }) => (key === owner ? node : []))];
  return types.some(
    (type) =>
      type.parts("bases").some(({ name }) => name !== "object" && name !== "ABC") ||
      (type === scope && (type.has("enum") || type.has("record") || type.has("trait"))),
  );
}

/** A member that moved to another type may come back through that one, as when it is embedded. */
function hasNewOwner({ name, owner }: Definition, files: readonly FileChange[]): boolean {
  const isMember = (one: Definition) => one.name === name && one.owner !== undefined && one.owner !== owner;
  return (
    owner !== undefined &&
    files.some(
      ({ after, added }) =>
        after.text.includes(name) &&
        after.facts?.outline.some((one) => isMember(one) && firstIn(one.header, added) !== undefined),
    )
  );
}

/** A file that asks `#ifdef NAME` does not take the name to exist. A grammar often fails there, so the text is asked. */
function isConditional({ source }: Reference, name: string): boolean {
  return source.lines.some(
    (line) => /^\s*#\s*(?:ifn?def|(?:el)?if\b.*\bdefined)\b/.test(line) && line.split(/\W+/).includes(name),
  );
}

function annotationsOf(type: string, { outline }: Facts): string[] {
  return outline.flatMap(({ key, node }) => (key === type ? node.parts("annotations").map(({ text }) => text) : []));
}

function wildcardsOf({ imports, language }: Facts): number {
  // Where an import names a whole namespace, it brings no member back.
  return language.modules.namespaces && !language.modules.locate
    ? 0
    : imports.filter(({ name }) => name === "*").length;
}
