import { linesOf, type SgNode } from "@ocrl/code";
import type { Definition } from "./definition.ts";
import type { Module } from "./imports.ts";
import { memberReferences } from "./members.ts";
import { isUse, qualifierOf } from "./mention.ts";
import type { Outline } from "./outline.ts";
import { isShadowed, type Reference, reach } from "./scope.ts";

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
