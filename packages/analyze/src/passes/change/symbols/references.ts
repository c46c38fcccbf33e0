import { dirname } from "node:path/posix";
import { linesOf, type SgNode } from "@ocrl/code";
import { groupBy } from "../../../group-by.ts";
import { type Definition, headOf, ownerName } from "./definition.ts";
import type { Module } from "./imports.ts";
import { isBinding, isUse, qualifierOf } from "./mention.ts";
import type { Outline } from "./outline.ts";

export interface Reference {
  outline: Outline;
  line: number;
  /** Absent for an import. */
  node?: SgNode;
  /** Whether scope or an import settles it, as against a package that may re-export it or an object's likely type. */
  isCertain: boolean;
}

const SELF = /^(this|self|Self|cls)$/;
const SOURCE_ROOT = /(^|\/)(src|lib|java|python)$|^$/;

/** The places in a file that refer to a definition. There are no types to go by, so a doubtful place is left out. */
export function referencesTo(target: Definition, outline: Outline): Reference[] {
  const isHome = outline.source.path === target.outline.source.path;
  if (target.isPrivate && !isHome) return [];
  return target.owner ? memberReferences(target, outline, isHome) : freeReferences(target, outline, isHome);
}

/** The uses of a module's default export. They outlive a rename, since the importer chooses the name. */
export function referencesAsDefault({ key, outline: home }: Definition, outline: Outline): Reference[] {
  const isDefault = home.dialect.defaultExport?.exec(home.source.text)?.[1] === key;
  const binding = isDefault && outline.imports.find(({ local, name }) => local === key && !name);
  if (!binding || reach(binding.module, outline, home) !== "module" || isShadowed(key, outline)) return [];
  const uses = outline.mentions(key).filter((node) => qualifierOf(node) === undefined && isUse(node));
  return uses.map((node) => ({ outline, line: linesOf(node).first, node, isCertain: true }));
}

function freeReferences(target: Definition, outline: Outline, isHome: boolean): Reference[] {
  const references: Reference[] = [];
  const add = (modules: Module[], line: number, node?: SgNode): void => {
    const reaches = modules.map((module) => reach(module, outline, target.outline));
    if (reaches.some(Boolean)) references.push({ outline, line, node, isCertain: reaches.includes("module") });
  };
  const imported = outline.imports.filter(({ name }) => name === target.name);
  for (const { module, line, local } of imported) {
    add([module], line);
    const uses = outline.mentions(local).filter((node) => qualifierOf(node) === undefined && isUse(node));
    for (const node of isShadowed(local, outline) ? [] : uses) add([module], linesOf(node).first, node);
  }
  const isTaken = outline.imports.some(({ local }) => local === target.name) || isShadowed(target.name, outline);
  const isOwn = !isTaken && (isHome || outline.definitions(target.name).length === 0);
  const inScope = [{ parts: [outline.module], isRooted: true }, ...modulesOf("*", outline)];
  const exact = inScope.filter((module) => reach(module, outline, target.outline) === "module");
  for (const node of outline.mentions(target.name).filter(isUse)) {
    const qualifier = qualifierOf(node);
    if (qualifier !== undefined) add(qualified(qualifier, outline), linesOf(node).first, node);
    else if (isOwn) add(exact, linesOf(node).first, node);
  }
  return references;
}

function memberReferences(target: Definition, outline: Outline, isHome: boolean): Reference[] {
  const owner = target.owner as string;
  if (!knowsOwner(target, outline)) return [];
  const isImported = outline.imports.some(({ name, module }) => name === target.name && module.parts.at(-1) === owner);
  const uses = outline.mentions(target.name).filter(isUse);
  return [...groupBy(uses, (node) => qualifierOf(node) ?? "")].flatMap(([qualifier, nodes]) => {
    const referenceAt = (node: SgNode, isCertain: boolean): Reference => ({
      outline,
      line: linesOf(node).first,
      node,
      isCertain,
    });
    if (!qualifier && isImported) return nodes.map((node) => referenceAt(node, false));
    const isSelf = qualifier ? SELF.test(qualifier) : outline.dialect.impliesThis && !isShadowed(target.name, outline);
    if (!isSelf)
      return isInstance(qualifier, owner, outline.source.text) ? nodes.map((node) => referenceAt(node, false)) : [];
    return nodes.flatMap((node) => {
      const type = node
        .ancestors()
        .find((ancestor) => outline.dialect.owners.includes(String(ancestor.kind())) || ancestor.is("object"));
      if (!type) return [];
      if (ownerName(node, type) === owner) return isHome ? [referenceAt(node, true)] : [];
      const isHeir =
        headOf(type)
          .split(/[^\w$]+/)
          .includes(owner) && outline.definitions(target.name).length === 0;
      return isHeir ? [referenceAt(node, false)] : [];
    });
  });
}

/** Whether a module, as `from` names it, is the one that `file` is part of, or a package around that. */
function reach({ parts, isRooted }: Module, from: Outline, file: Outline): "module" | "package" | undefined {
  const path = parts.join("/");
  const fits = (candidate: readonly string[]): boolean => {
    if (isRooted) return candidate.join("/") === path;
    if (candidate.slice(-parts.length).join("/") !== path) return false;
    // One word alone is as likely to name a library, unless it is found where such a name is looked up.
    const rest = candidate.slice(0, -parts.length).join("/");
    return parts.length > 1 || SOURCE_ROOT.test(rest) || rest === dirname(from.source.path);
  };
  const own = file.module.split("/");
  if (fits(own)) return "module";
  return file.dialect.reexports && fits(own.slice(0, -1)) ? "package" : undefined;
}

function modulesOf(local: string, outline: Outline): Module[] {
  return outline.imports
    .filter((binding) => binding.local === local)
    .map(({ module, name }) => ({ ...module, parts: name && name !== "*" ? [...module.parts, name] : module.parts }));
}

function qualified(qualifier: string, outline: Outline): Module[] {
  if (!/^[\w$]+((\.|::)[\w$]+)*$/.test(qualifier)) return [];
  const parts = qualifier.split(/\.|::/);
  const [first = "", ...rest] = parts;
  const modules = modulesOf(first, outline).map((module) => ({ ...module, parts: [...module.parts, ...rest] }));
  const isPath = outline.dialect.pathOf && outline.source.text.includes(`${qualifier}::`) && first !== "self";
  return modules.length === 0 && isPath ? [outline.dialect.pathOf?.(parts, outline.source.path) ?? []].flat() : modules;
}

/** Whether the file gives the name a meaning of its own anywhere but in a definition or an import. */
function isShadowed(name: string, outline: Outline): boolean {
  const lines = [
    ...outline.definitions(name).map(({ header }) => header.first),
    ...outline.imports.filter(({ local }) => local === name).map(({ line }) => line),
  ];
  return outline
    .mentions(name)
    .some((node) => qualifierOf(node) === undefined && isBinding(node) && !lines.includes(linesOf(node).first));
}

/** Whether the text gives the receiver that type: by declaring it, by constructing it, or by naming it after it. */
function isInstance(qualifier: string, owner: string, text: string): boolean {
  const constructed = /^(?:new )?(\w+)(?:::new)?\([^()]*\)$/.exec(qualifier)?.[1];
  const receiver = constructed ?? /\w*$/.exec(qualifier.slice(-100))?.[0];
  if (!receiver || /\W/.test(owner)) return false;
  if (receiver.replaceAll("_", "").toLowerCase() === owner.toLowerCase()) return true;
  const typeFirst = String.raw`\b${owner}(?:<[^;()]{0,80}>)? ${receiver}\b`;
  const nameFirst = String.raw`\b${receiver}[?!]?(?: ?(?::|:?=))? ?(?:new |[&*]|mut )*(?:\w+\.)?(?:New)?${owner}\b(?![.[]|::(?!new|default))`;
  const fromPackage = String.raw`\b${receiver}(?:, err)? :?= ${owner.toLowerCase()}\.New\(`;
  return new RegExp(`${typeFirst}|${nameFirst}|${fromPackage}`).test(text);
}

/** A file that imports a type of the same name from a library, or declares one, means that one. */
function knowsOwner({ owner, outline: home }: Definition, outline: Outline): boolean {
  if (outline.module === home.module) return true;
  const imported = outline.imports.filter(({ name }) => name === owner);
  if (imported.length > 0) return imported.some(({ module }) => reach(module, outline, home));
  return outline.definitions(owner as string).length === 0;
}
