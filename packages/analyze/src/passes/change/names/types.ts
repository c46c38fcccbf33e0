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
  const declaration = new RegExp(
    `\\b(?:class|interface|enum|record|object|trait|typealias|fun|val)\\b[^\\n=({]{0,80}?\\b${name}\\b`,
  );
  return sources
    .filter(({ language, text }) => language?.family === facts.language.family && declaration.test(text))
    .flatMap(({ facts: other, text }) =>
      other &&
      (other.named(name).length > 0 ||
        other.tree.errors.length > 0 ||
        new RegExp(`(?:typealias|@interface) ${name}\\b`).test(text))
        ? other.namespace
        : [],
    );
}

function mayBeGenerated(name: string, { facts }: NewCode, sources: readonly Source[]): boolean {
  return libraryList("generated-type", facts.language).hasText(name) || sources.some(({ language }) => !language);
}
