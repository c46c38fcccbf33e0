import { basename, dirname } from "node:path/posix";
import { foldersAbove, type Import, libraryList, NameList, type PackageRules, type Source } from "@ocrl/code";
import { dependenciesIn, isManifest, type Layout, nearestFirst } from "@ocrl/workspace";
import { isOptional } from "./excuses.ts";
import type { NewCode } from "./new-code.ts";
import { type Fault, filterAsync, isNotProse, type Review } from "./review.ts";

/** These can install a package, or give its name to something else. */
const SUPPLIER =
  /config[\w.-]*$|\.d\.[cm]?ts$|babelrc|webpack|import_?map|deno\.json|Dockerfile|\.(?:ya?ml|sh|ini|html?|nix)$/i;
const LOCK = /(?:\.lock|[-.]lock\.(?:json|ya?ml))$/;
/** A script may list what it needs by itself. */
const INLINE_MANIFEST = /^# \/\/\/ script|\bpip3? install\b/m;

/** Imports of packages that no manifest declares, and that no file imported before. */
export async function undeclaredPackages(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const { layout, change, say } = review;
  if (!layout) return [];
  const wanted = codes.flatMap((code) =>
    code.imports.flatMap((one) => {
      const rules = code.rules.packages;
      const name = rules?.of(one);
      if (!rules || !name || libraryList("standard-module", code.facts.language).hasText(name)) return [];
      return isOptional(one.node) || INLINE_MANIFEST.test(code.file.after.text) ? [] : { code, one, name, rules };
    }),
  );
  const unnamed = await filterAsync(wanted, async ({ code, one, name, rules }) => {
    const all = manifestsOf(code, rules, review);
    const above = all.filter((path) =>
      foldersAbove(code.file.path).includes(dirname(path).replace(/\/?requirements$/, "") || "."),
    );
    if (above.length === 0) return false;
    for (const paths of [above, all]) {
      const manifests = await change.codebase.read(paths);
      if (manifests.length < paths.length || manifests.some(({ text }) => rules.isNamedIn(text, name))) return false;
    }
    if (!rules.isEnforced && mayBeOwn(name, one, code, layout)) return false;
    return !rules.renamesModules || !(await mayBeSupplied(name, code, await change.codebase.read(all), review));
  });
  const foreign = await review.resolver([])(({ modules }) =>
    unnamed.filter(
      ({ code: { facts, rules, file }, one }) =>
        modules.pathsOf({ specifier: one.module, from: facts }).length === 0 &&
        !rules.targetOf?.(one, file.path, modules.repository),
    ),
  );
  const mentioning = await review.search(foreign, isNotProse);
  return foreign.flatMap(({ code, one, name, rules }): Fault[] => {
    const sources = rules.isEnforced ? [] : mentioning(name);
    const isSupplied = sources.some(
      ({ path, text }) =>
        path !== code.file.path && SUPPLIER.test(path) && !LOCK.test(path) && rules.isNamedIn(text, name),
    );
    if (
      isSupplied ||
      [code.file.after, ...sources].some((source) => importsPackage(review.formerly(source), name, rules))
    )
      return [];
    // It is installed for another package's sake, so it works until that one changes.
    const isInstalled = sources.some(
      ({ path, text }) => LOCK.test(path) && new RegExp(`["'/\\s]${name.replace(/\W/g, ".")}["'@]`).test(text),
    );
    const severity = isInstalled ? "info" : rules.isEnforced ? "error" : "warning";
    const words = say.undeclaredPackage(name, manifestsOf(code, rules, review)[0] ?? "");
    return [{ rule: "undeclared-package", severity, code, node: one.node, ...words }];
  });
}

/** Whether an import that looks like one of the repository's own files may as well be that of a package. */
export async function isDeclaredPackage(one: Import, code: NewCode, review: Review): Promise<boolean> {
  const rules = code.rules.packages;
  const name = rules?.of(one);
  if (!rules || !name || rules.isEnforced) return false;
  if (libraryList("standard-module", code.facts.language).hasText(name)) return true;
  const manifests = await review.change.codebase.read(manifestsOf(code, rules, review));
  const names = await namesIn(manifests);
  return (
    names.some((other) => other.split(/[-_.]/).includes(name.toLowerCase()) || other === name) ||
    isSuppliedBy(names, name, code)
  );
}

const manifestPaths = new WeakMap<object, Map<PackageRules, string[]>>();

/** Nearest first. */
export function manifestsOf({ file }: NewCode, rules: PackageRules, { layout }: Review): string[] {
  if (!layout) return [];
  const known = manifestPaths.get(layout) ?? new Map<PackageRules, string[]>();
  const paths =
    known.get(rules) ?? layout.paths.filter((path) => rules.manifest.test(path) && !path.includes("node_modules/"));
  manifestPaths.set(layout, known.set(rules, paths));
  return nearestFirst(
    paths.toSorted((a, b) => Number(a.includes("setup.")) - Number(b.includes("setup.")) || a.length - b.length),
    [file.path],
  );
}

/** A bundler's alias can make a package of any folder, and a search path of any file too. */
function mayBeOwn(name: string, { module }: Import, { file, rules }: NewCode, { paths }: Layout): boolean {
  const own = `/${name.replace(/^@/, "")}`;
  // Code that wraps a package is often named after it.
  const others = module === name && `/${file.path}`.includes(`${own}/`) && !rules.packages?.renamesModules ? [] : paths;
  return others.some(
    (path) =>
      `/${path}`.includes(`${own}/`) ||
      (rules.packages?.renamesModules && path !== file.path && `/${path}`.includes(`${own}.`)),
  );
}

/** Whether a declared package, under another name, may hold the module. */
async function mayBeSupplied(
  name: string,
  code: NewCode,
  manifests: readonly Source[],
  review: Review,
): Promise<boolean> {
  const names = await namesIn(manifests);
  const former = await namesIn(manifests.map((source) => review.formerly(source)));
  const parts = name
    .toLowerCase()
    .split("_")
    .filter(({ length }) => length > 3);
  const isAkin = (other: string) => parts.length > 0 && parts.every((part) => other.includes(part));
  // A package that comes with the change and that nothing else in it imports is most likely this one.
  const isUnclaimed = (other: string) =>
    !former.includes(other) &&
    !review.change.files.some(({ after }) => after.language && after.text.includes(`import ${other}`));
  const isEmpty =
    names.length === 0 &&
    !manifests.some(({ path, text }) => basename(path).includes("requirements") || /^dependencies\b/m.test(text));
  return isEmpty || names.some((other) => isAkin(other) || isUnclaimed(other)) || isSuppliedBy(names, name, code);
}

function isSuppliedBy(names: readonly string[], name: string, { facts: { language } }: NewCode): boolean {
  return libraryList("supplied-by", language).entries.some((entry) => {
    const [module, supplier] = entry.split(":").map((glob) => new NameList([glob], language));
    return module?.hasText(name) && names.some((other) => supplier?.hasText(other.replaceAll("-", "_")));
  });
}

async function namesIn(manifests: readonly Source[]): Promise<string[]> {
  const lists = await Promise.all(manifests.filter(({ path }) => isManifest(path)).map(dependenciesIn));
  return lists.flat().map(({ name }) => name.toLowerCase());
}

function importsPackage({ language, text }: Source, name: string, rules: PackageRules): boolean {
  if (language?.names?.packages !== rules) return false;
  const quoted = name.replace(/\W/g, "\\$&");
  return new RegExp(
    `(?:\\b(?:import|from|use) +["']?|(?:require|import)\\(["']|^\\s*(?:\\w+ )?")${quoted}(?![\\w-])|\\b${quoted}::`,
    "m",
  ).test(text);
}
