import { ancestorsOf, libraryList, type Node, type Resolver, type Source, variableOf } from "@ocrl/code";
import { mayOffer } from "./exports.ts";
import { freeNamesIn, isFreeIn } from "./free-names.ts";
import { gradeOfFreeName } from "./globals.ts";
import { hierarchyOf, typeAt } from "./hierarchy.ts";
import type { NewCode } from "./new-code.ts";
import { type Fault, hasWord, isNotProse, type Review, removalOf, type Use } from "./review.ts";
import { gradeOfUnseenType } from "./types.ts";

/** Names that nothing puts in scope. */
export async function undefinedNames(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const free = codes.flatMap((code) => freeNamesIn(code).map((node) => ({ code, node, name: node.name })));
  const unresolved = await review.resolver()((resolver) =>
    free.filter(
      (use) =>
        resolver.resolve(use.node).definitions.length === 0 &&
        !use.code.rules.mayBeInScope?.(use.node) &&
        !mayBeStarred(use, resolver, review) &&
        !mayBeInherited(use, resolver),
    ),
  );
  const suspects = unresolved.filter(({ code: { facts, file }, name }) => {
    const homes = facts.language.modules.namespaces ? undefined : [file.path];
    return !isFreeIn(file.before.facts, name) && !review.isRemoved(name, homes);
  });
  const mentioning = await review.search(
    suspects.filter(({ code: { rules }, node }) => rules.globals || rules.isTypeName?.(node)),
    isNotProse,
  );
  const faults: Fault[] = [];
  for (const suspect of suspects) {
    const { code, node, name } = suspect;
    const severity = await gradeOf(suspect, mentioning(name), review);
    const used = code.file.after.lineAt(node.start);
    const line = code.file.added.has(used) ? undefined : removalOf(name, code.file);
    const words = line ? review.say.lostName(name, used) : review.say.undefinedName(name);
    if (severity) faults.push({ rule: "undefined-name", severity, code, node, line, ...words });
  }
  return faults;
}

function mayBeStarred({ code: { facts }, name }: Use, resolver: Resolver, { layout }: Review): boolean {
  // Where a star takes the types of a namespace, only one on a type brings variables.
  const bringsVariables = (module: string) =>
    !facts.language.modules.namespaces?.declarers || isStaticStar(module, facts.source);
  return facts.imports.some(
    (one) =>
      one.name === "*" &&
      !one.isExport &&
      bringsVariables(one.module) &&
      mayOffer({ specifier: one.module, from: facts }, name, resolver, layout),
  );
}

function isStaticStar(module: string, { text }: Source): boolean {
  return text.includes(`static ${module}`);
}

function mayBeInherited({ code: { facts, rules }, node, name }: Use, resolver: Resolver): boolean {
  const around = facts.language.scopes.impliesSelf ? ancestorsOf(node).filter(({ role }) => role === "class") : [];
  return around.some((one: Node) => {
    const type = typeAt(one);
    const bases = type && hierarchyOf(type, resolver)?.slice(1);
    if (!rules.isTypeName?.(node)) return bases?.some((base) => hasWord(base.node.text, name)) ?? true;
    // A library's class passes down few types, under a few usual names.
    if (!bases && libraryList("nested-type", facts.language).hasText(name)) return true;
    return (bases ?? (type ? resolver.basesOf(type) : [])).some((base) => base.facts.named(name, base.name).length > 0);
  });
}

async function gradeOf(
  { code, node, name }: Use,
  sources: Source[],
  review: Review,
): Promise<Fault["severity"] | undefined> {
  const { rules, facts, file } = code;
  if (rules.isTypeName?.(node)) return review.layout && gradeOfUnseenType(name, code, sources, review);
  const isOwn = name.startsWith("_") || facts.mentions(name).some((one) => variableOf(one));
  if (rules.projectImports && !isOwn && (await review.change.codebase.filesWith(rules.projectImports)).length > 0)
    return undefined;
  if (rules.globals) return gradeOfFreeName(node, code, rules.globals, sources, review);
  return facts.language.modules.namespaces?.folderOf && (await review.mayBeBeside(file.path, name))
    ? undefined
    : "error";
}
