import { dirname } from "node:path/posix";
import { foldersAbove, type GlobalRules, type Node, type Source, variableOf } from "@ocrl/code";
import { isFreeIn } from "./free-names.ts";
import type { NewCode } from "./new-code.ts";
import { manifestsOf } from "./packages.ts";
import { type Fault, MAX_WITNESSES, type Review } from "./review.ts";

/** How sure it is that a free name is no global of the project's. Absent if it may be one. `sources` hold the name. */
export async function gradeOfFreeName(
  node: Node,
  code: NewCode,
  globals: GlobalRules,
  sources: readonly Source[],
  review: Review,
): Promise<Fault["severity"] | undefined> {
  const { name } = node;
  const { file, facts } = code;
  const wasDeclared = file.before.facts?.mentions(name).some((one) => variableOf(one));
  if (!review.layout) return wasDeclared ? "warning" : undefined;
  if (globals.mayBeFromPage(node) && review.layout.paths.some((path) => globals.page.test(path))) return undefined;
  if ((await manifestsAbove(code, review)).some(({ text }) => globals.areInjectedBy(text))) return undefined;
  const others = sources.filter((source) => source !== file.after);
  if (others.some(({ path, text }) => globals.isDeclaredIn(path, text, name))) return undefined;
  const isImportedElsewhere = () =>
    others.slice(0, MAX_WITNESSES).some((source) => source.facts?.topLevelNames.has(name));
  if (globals.mayBeFromPackage(node) && !wasDeclared && !isImportedElsewhere()) return undefined;
  const isShared = others
    .filter(({ language }) => language?.family === facts.language.family)
    .slice(0, MAX_WITNESSES)
    .some(
      (source) =>
        isFreeIn(review.formerly(source).facts, name) || source.facts?.mentions(name).some(globals.isDeclaredAt),
    );
  // It may still be a global of a script, or of types, that the repository does not hold.
  return isShared
    ? undefined
    : wasDeclared && !globals.mayBeFromPage(node) && !globals.mayBeFromPackage(node)
      ? "error"
      : "warning";
}

function manifestsAbove(code: NewCode, review: Review): Promise<Source[]> {
  const paths = code.rules.packages ? manifestsOf(code, code.rules.packages, review) : [];
  return review.change.codebase.read(paths.filter((path) => foldersAbove(code.file.path).includes(dirname(path))));
}
