import { dirname } from "node:path/posix";
import { linesOf, type SgNode } from "@ocrl/code";
import type { Module } from "./imports.ts";
import { isBinding, qualifierOf } from "./mention.ts";
import type { Outline } from "./outline.ts";

export interface Reference {
  outline: Outline;
  line: number;
  /** Absent for an import. */
  node?: SgNode;
  /** Whether scope or an import settles it, as against a package that may re-export it or an object's likely type. */
  isCertain: boolean;
}

const SOURCE_ROOT = /(^|\/)(src|lib|java|python)$|^$/;

/** Whether a module, as `from` names it, is the one that `file` is part of, or a package around that. */
export function reach({ parts, isRooted }: Module, from: Outline, file: Outline): "module" | "package" | undefined {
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

/** Whether the file gives the name a meaning of its own anywhere but in a definition or an import. */
export function isShadowed(name: string, outline: Outline): boolean {
  const lines = [
    ...outline.definitions(name).map(({ header }) => header.first),
    ...outline.imports.filter(({ local }) => local === name).map(({ line }) => line),
  ];
  return outline
    .mentions(name)
    .some((node) => qualifierOf(node) === undefined && isBinding(node) && !lines.includes(linesOf(node).first));
}
