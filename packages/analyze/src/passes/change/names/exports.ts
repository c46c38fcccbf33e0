import { basename, dirname, extname, join } from "node:path/posix";
import { type Facts, isTestPath, languageOf, type Module, type Resolver } from "@ocrl/code";
import type { Layout } from "@ocrl/workspace";
import { isOptional } from "./excuses.ts";
import type { NewCode } from "./new-code.ts";
import { isDeclaredPackage } from "./packages.ts";
import { type Fault, filterAsync, hasWord, type Review } from "./review.ts";

/** Imports of a name that a file of the repository does not offer. */
export async function missingExports(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const { layout, say } = review;
  const absent = await review.resolver()((resolver) =>
    codes.flatMap((code) =>
      code.imports.flatMap((one) => {
        const { name } = one;
        const module = { specifier: one.module, from: code.facts };
        if (!name || name === "*" || code.rules.packages?.isEnforced || isOptional(one.node)) return [];
        const paths: string[] = [];
        return mayOffer(module, name, resolver, layout, paths) ? [] : { code, one, name, paths };
      }),
    ),
  );
  const suspects = await filterAsync(absent, async ({ code, one, name, paths }) => {
    const isEdited = review.change.files.some(({ path }) => paths.includes(path));
    const wasImported =
      !isEdited && code.file.before.facts?.imports.some((old) => old.name === name && old.module === one.module);
    if (wasImported || review.isRemoved(name, paths) || (await isDeclaredPackage(one, code, review))) return false;
    const isGenerated =
      code.facts.language.modules.submodule &&
      /_pb2|^_/.test(name) &&
      submodulesOf(code.facts, paths[0] ?? "", name).length > 0;
    if (await hasNamesake(one.module, name, paths, review)) return false;
    return (
      !isGenerated &&
      !(await layout?.ignoresAny(
        submodulesOf(code.facts, paths[0] ?? "", name).map((stem) => stem + extname(code.file.path)),
      ))
    );
  });
  return suspects.map(({ code, one, name }) => ({
    rule: "missing-export",
    severity: "error",
    code,
    node: one.node,
    ...say.missingExport(name, one.module),
  }));
}

/** False only if a module is the repository's, and all that it offers is known. `seen` gathers the files that were asked. */
export function mayOffer(
  module: Module,
  name: string,
  resolver: Resolver,
  layout: Layout | undefined,
  seen: string[] = [],
): boolean {
  const files = resolver.modules.filesOf(module);
  if (files.length === 0 || !layout || name.startsWith("__")) return true;
  return files.some((file) => {
    const { source, language, root } = file;
    if (seen.includes(source.path)) return false;
    seen.push(source.path);
    if (
      source.embedded ||
      language.family !== module.from.language.family ||
      language.names?.mayExport?.(root, name, source.path)
    )
      return true;
    // Where modules nest, whatever a file has in scope is its member, and so are the files of its folder.
    if (language.modules.submodule && file.lookup(name, root).length > 0) return true;
    if (submodulesOf(file, source.path, name).some((stem) => layout.mayHave(stem) || layout.mayHave(`${stem}/`)))
      return true;
    const stars = name === "default" ? [] : file.imports.filter((one) => one.name === "*");
    return (
      stars.some((one) => mayOffer({ specifier: one.module, from: file }, name, resolver, layout, seen)) ||
      hasVariants(source.path, layout) ||
      file.tree.errors.length > 0
    );
  });
}

/** A search path decides which of several files an absolute name means, and the resolver can only guess at it. */
async function hasNamesake(
  module: string,
  name: string,
  paths: readonly string[],
  { layout, change }: Review,
): Promise<boolean> {
  if (!/^\w[\w.]*$/.test(module)) return false;
  const stem = `/${module.replaceAll(".", "/")}`;
  const others =
    layout?.paths.filter(
      (path) => !paths.includes(path) && [`${stem}.`, `${stem}/`].some((part) => `/${path}`.includes(part)),
    ) ?? [];
  const isModule = (path: string) => `/${path}`.replace(/(?:\/__init__)?\.\w+$/, "").endsWith(stem);
  if (others.some((path) => `/${path}`.includes(`${stem}/${name}.`) || `/${path}`.includes(`${stem}/${name}/`)))
    return true;
  return (await change.codebase.read(others.filter(isModule))).some(
    ({ text }) => hasWord(text, name) || text.includes("import *"),
  );
}

function submodulesOf({ language }: Facts, path: string, name: string): string[] {
  return language.modules.submodule && basename(path).startsWith("__init__") ? [join(dirname(path), name)] : [];
}

/** Whether another file may stand for it, as its declarations or on another platform. */
function hasVariants(path: string, layout: Layout): boolean {
  const stem = path.replace(/\.\w+$/, "");
  const isVariant = (other: string) =>
    /^(?:\.(?:d|ios|android|native|web|node|browser))?\.\w+$/.test(other.slice(stem.length));
  return layout
    .inFolder(dirname(path))
    .some(
      (other) =>
        other !== path && other.startsWith(stem) && isVariant(other) && languageOf(other) && !isTestPath(other),
    );
}
