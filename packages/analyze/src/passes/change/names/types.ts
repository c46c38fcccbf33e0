import { type Import, libraryList, type Source } from "@ocrl/code";
import type { NewCode } from "./new-code.ts";
import type { Review } from "./review.ts";

/** Whether a type may be in the namespace that an import names. `sources` are the files that hold its name. */
export function mayBeDeclared(
  { module, name = "" }: Import,
  code: NewCode,
  sources: readonly Source[],
  review: Review,
): boolean {
  const homes = namespacesOf(name, code, sources);
  if (homes.includes(module)) return true;
  // A library comes with a manifest's change, and a generator reads the name from a file that is not code.
  const isBuildChanged = review.change.files.some(({ path }) =>
    /\.gradle|pom\.xml|composer\.json|versions\.toml/.test(path),
  );
  return homes.length === 0 && (isBuildChanged || mayBeGenerated(name, code, sources));
}

/** How sure it is that a type which a file neither declares nor imports is out of its sight. Absent if it may be in sight. */
export function gradeOfUnseenType(
  name: string,
  code: NewCode,
  sources: readonly Source[],
  review: Review,
): "error" | "warning" | undefined {
  const { language, namespace, imports } = code.facts;
  const homes = namespacesOf(name, code, sources);
  if (homes.includes(namespace) || imports.some((one) => one.name === "*")) return undefined;
  // PHP looks nowhere but in the file's own namespace.
  if (language.modules.namespaces?.sees) return "error";
  const isImportedElsewhere = [code.file.before, ...sources].some(
    (source) =>
      source.language === language && new RegExp(`^import [a-z\\d_.]+\\.${name}\\b(?!\\.)`, "m").test(source.text),
  );
  const isSeenElsewhere = sources.some(
    (source) => source !== code.file.after && review.formerly(source).text.includes(name),
  );
  if (homes.length > 0 || isImportedElsewhere || libraryList("needs-import", language).hasText(name))
    return language.names?.hasExtensions ? "warning" : "error";
  return isSeenElsewhere || language.names?.hasExtensions || mayBeGenerated(name, code, sources)
    ? undefined
    : "warning";
}

/** Those that declare the name at their top level. */
function namespacesOf(name: string, { facts }: NewCode, sources: readonly Source[]): string[] {
  // By the text, since a grammar may lose a declaration without marking an error.
  const declaration = new RegExp(
    `^(?:[@\\w][^\\n]*?)?\\b(?:class|interface|enum|record|object|trait|typealias|fun|val) (?:<[^\\n=]*> )?(?:[\\w<>?]+\\.)?${name}\\b`,
    "m",
  );
  return sources
    .filter(({ language }) => language?.family === facts.language.family)
    .filter(
      (source) =>
        declaration.test(source.text) || (source.text.includes(`class ${name}`) && source.facts?.named(name).length),
    )
    .flatMap((source) => source.facts?.namespace ?? []);
}

function mayBeGenerated(name: string, { facts }: NewCode, sources: readonly Source[]): boolean {
  return libraryList("generated-type", facts.language).hasText(name) || sources.some(({ language }) => !language);
}
