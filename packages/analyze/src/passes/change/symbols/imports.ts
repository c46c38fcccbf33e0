import { dirname, join } from "node:path/posix";

/** A module as code names it: whole from the repository's root, or else only the end of its path. */
export interface Module {
  parts: string[];
  isRooted: boolean;
}

/** What an import makes a local name mean. */
export interface Binding {
  /** `*` for an import of everything. */
  local: string;
  module: Module;
  /** Absent when the local name stands for the module itself. */
  name?: string;
}

const SCRIPT_IMPORT =
  /^(?:(?:import|export)\s+(?:type\s)?([^'"=;]+?)\bfrom\s*['"]([^'"]+)['"]|(\{[^}]*\}|[\w$]+)\s*=\s*(?:await\s+)?(?:require|import)\(['"]([^'"]+)['"]\)$)/;

export function scriptImports(statement: string, path: string): Binding[] {
  const match = SCRIPT_IMPORT.exec(statement);
  if (!match) return [];
  const [clause = "", specifier = ""] = match.slice(1).filter(Boolean);
  const isRooted = specifier.startsWith(".");
  // A package is never one of the repository's files, but an alias such as `@/lib/a` is.
  const parts =
    isRooted || specifier.includes("/")
      ? scriptModule(isRooted ? join(dirname(path), specifier) : specifier.replace(/^[@~#]\//, ""))
      : ["node_modules", specifier];
  const module = { parts, isRooted };
  const named = renamings(/\{([^}]*)\}/.exec(clause)?.[1] ?? "").map((names) => ({ ...names, module }));
  const whole = renamings(clause.replace(/\{[^}]*\}/, "")).map(({ local }) => ({ local, module }));
  return [...named, ...whole];
}

export function scriptModule(path: string): string[] {
  return partsOf(path.replace(/(\.d)?\.[cm]?[jt]sx?$/, "").replace(/(^|\/)index$/, ""));
}

export function pythonImports(statement: string, path: string): Binding[] {
  const [, dots = "", from, list = ""] = /^(?:from\s+(\.*)([\w.]*)\s+)?import\b(.*)/s.exec(statement) ?? [];
  const items = renamings(list.replace(/#.*|[()\\]/g, ""));
  if (from === undefined) {
    return items.map(({ local, name }) => {
      const parts = name.split(".").slice(0, local === name ? 1 : undefined);
      return { local: local.split(".")[0] as string, module: { parts, isRooted: false } };
    });
  }
  const base = dots ? partsOf(path).slice(0, -dots.length) : [];
  const module = { parts: [...base, ...from.split(".").filter(Boolean)], isRooted: dots !== "" };
  return items.map((names) => ({ ...names, module }));
}

export function pythonModule(path: string): string[] {
  return partsOf(path.replace(/\.pyi?$/, "").replace(/(^|\/)__init__$/, ""));
}

export function goImports(statement: string): Binding[] {
  const [, alias, specifier = ""] = /^([\w.]+)?\s*"(.*)"/.exec(statement) ?? [];
  const parts = partsOf(specifier.replace(/\/v\d+$/, ""));
  const local = alias === "." ? "*" : (alias ?? (parts.at(-1) as string));
  // An import starts with the module's name, which is not a folder, so each shorter end may be the package's folder.
  return parts.slice(1).map((_, index) => ({ local, module: { parts: parts.slice(index + 1), isRooted: true } }));
}

export function javaImports(statement: string): Binding[] {
  const parts = /^import\s+(?:static\s+)?([\w.*]+)\s*;/.exec(statement)?.[1]?.split(".") ?? [];
  const name = parts.pop();
  return name ? [{ local: name, name, module: { parts, isRooted: false } }] : [];
}

export function folderModule(path: string): string[] {
  return partsOf(dirname(path));
}

export function rustImports(statement: string, path: string): Binding[] {
  let paths = statement.replace(/^.*?\buse\s+|;$/gs, "");
  // Spreads `a::{b, c}` into `a::b, a::c`, innermost first.
  for (let last = ""; last !== paths; ) {
    last = paths;
    paths = paths.replace(/(?<![\w:])([\w:]*)\{([^{}]*)\}/g, (_, prefix: string, list: string) =>
      list.replace(/(^|,)\s*(?=[\w*])/g, `$1${prefix}`),
    );
  }
  return renamings(paths.replaceAll("::", ".")).map(({ local, name }) => {
    const parts = name.replace(/\.self$/, "").split(".");
    const last = parts.pop() as string;
    return { local: local === name ? last : local, name: last, module: rustPath(parts, path) };
  });
}

/** The module that a path such as `crate::a` means in a file. */
export function rustPath(parts: readonly string[], path: string): Module {
  const own = rustModule(path);
  if (parts[0] === "crate")
    return { parts: [...own.slice(0, own.lastIndexOf("src") + 1), ...parts.slice(1)], isRooted: true };
  const ups = parts.filter((part) => part === "super").length;
  const rest = parts.filter((part) => part !== "super" && part !== "self");
  return { parts: [...own.slice(0, own.length - ups), ...rest], isRooted: true };
}

export function rustModule(path: string): string[] {
  return partsOf(path.replace(/(\/(mod|lib|main))?\.rs$/, ""));
}

/** Reads a list such as `a, b as c, d: e`. */
function renamings(list: string): { local: string; name: string }[] {
  return list.split(",").flatMap((item) => {
    const [, name, alias] = /^(?:type\s+)?([\w$.*]+)(?:(?:\s+as\s+|\s*:\s*)([\w$]+))?/.exec(item.trim()) ?? [];
    return name ? [{ name, local: alias ?? name }] : [];
  });
}

function partsOf(path: string): string[] {
  return path.split("/").filter((part) => part !== "" && part !== ".");
}
