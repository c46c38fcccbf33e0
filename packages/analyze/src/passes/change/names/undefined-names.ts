import { dirname, extname } from "node:path/posix";
import {
  ancestorsOf,
  covers,
  type Facts,
  isReference,
  libraryList,
  mayHoldCode,
  type Node,
  type Resolver,
  type Source,
  variableOf,
} from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { mayOffer } from "./exports.ts";
import { hierarchyOf } from "./hierarchy.ts";
import type { NewCode } from "./new-code.ts";
import { manifestsOf } from "./packages.ts";
import { type Fault, hasWord, type Review } from "./review.ts";
import { gradeOfUnseenType } from "./types.ts";

interface Suspect {
  code: NewCode;
  node: Node;
  name: string;
}

/** A name that a project gives to all its files is free in most of those that hold it, so the nearest show that. */
const MAX_WITNESSES = 25;

/** Names that nothing puts in scope: on added lines, and wherever a removed line was what defined them. */
export async function undefinedNames(codes: readonly NewCode[], review: Review): Promise<Fault[]> {
  const free = codes.flatMap((code) => freeNamesIn(code));
  const unresolved = await review.resolver()((resolver) => free.filter((one) => !mayBeSupplied(one, resolver, review)));
  const suspects = unresolved.filter(({ code, name }) => {
    const paths = code.facts.language.modules.namespaces ? undefined : [code.file.path];
    return !isFreeIn(code.file.before.facts, name) && !review.isRemoved(name, paths);
  });
  const needsSearch = ({ code, node }: Suspect) => code.rules.globalsFile || code.rules.isTypeName?.(node);
  const mentioning = await review.search(
    suspects.filter(needsSearch),
    (path) => mayHoldCode(path) || !/\.(?:md|txt|lock|svg|po)$|lock\./.test(path),
  );
  const faults: Fault[] = [];
  for (const suspect of suspects) {
    const { code, node, name } = suspect;
    const severity = await gradeOf(suspect, mentioning(name), review);
    const used = code.file.after.lineAt(node.start);
    const line = code.file.added.has(used) ? undefined : removalOf(name, code);
    const words = line ? review.say.lostName(name, used) : review.say.undefinedName(name);
    if (severity) faults.push({ rule: "undefined-name", severity, code, node, line, ...words });
  }
  return faults;
}

/** The first use of each name that no scope of the file has. */
function freeNamesIn(code: NewCode): Suspect[] {
  const { facts, file, rules } = code;
  if (!rules.isRead) return [];
  const removed = [...file.removed.keys()].map((line) => file.before.lines[line - 1]).join();
  const lost = [...new Set(removed.match(/[\p{L}_$][\p{L}\p{N}_]*/gu))].filter(
    (name) => !facts.topLevelNames.has(name) && !isGlobal(name, facts),
  );
  const uses = [...code.nodes, ...lost.flatMap((name) => facts.mentions(name))].filter((node) => isFree(node, facts));
  return [...groupBy(uses, ({ name }) => name)].flatMap(([name, nodes]) => {
    const node = nodes.find(
      (use) => !rules.mayBeInScope?.(use) && facts.mentions(name).every((other) => cannotDeclare(other, use)),
    );
    return node ? { code, node, name } : [];
  });
}

function isGlobal(name: string, { language }: Facts): boolean {
  return libraryList("global", language).hasText(name);
}

function isFree(node: Node, facts: Facts): boolean {
  return (
    node.role === "identifier" &&
    !variableOf(node) &&
    isReference(node) &&
    !isGlobal(node.name, facts) &&
    facts.language.names?.isRead?.(node) === true
  );
}

function isFreeIn(facts: Facts | undefined, name: string): boolean {
  return facts?.mentions(name).some((node) => isFree(node, facts)) ?? false;
}

/** The scopes miss some rare ways to declare a name, so every other mention of it must be understood. */
function cannotDeclare(mention: Node, use: Node): boolean {
  const { names, scopes } = use.tree.language;
  if (mention.name !== use.name || names?.isRead?.(mention)) return true;
  if (ancestorsOf(mention).some(({ role }) => role === "import" || role === "outer"))
    return variableOf(mention)?.isLocal ?? !isImportedName(mention);
  const declared = variableOf(mention);
  if (!declared) return !isReference(mention) || (mention.parent?.role === "type" && /^<\//.test(mention.parent.text));
  if (declared.scope.role === "class" && !scopes.impliesSelf)
    return use.function?.parts("body").some((body) => covers(body, use)) ?? !covers(declared.scope, use);
  const home =
    declared.role === "variable" && declared.node.role !== "other"
      ? declared.scope
      : declared.scope.role === "function"
        ? declared.scope
        : declared.scope.function;
  return home !== undefined && !covers(home, use);
}

/** As against a part of the path that it is imported from. */
function isImportedName(mention: Node): boolean {
  const statement = ancestorsOf(mention).find(({ role }) => role === "import");
  return (
    !statement ||
    mention.tree.language.modules
      .importsIn(statement)
      .some(({ local, isExport }) => local === mention.name && !isExport)
  );
}

/** By a star import, another file of its namespace, or a base of a class around it. */
function mayBeSupplied(
  { code: { facts, rules }, node, name }: Suspect,
  resolver: Resolver,
  { layout }: Review,
): boolean {
  const { scopes, modules } = facts.language;
  if (modules.namespaces && !layout && !name.startsWith("$") && (modules.namespaces.ofPath || rules.isTypeName?.(node)))
    return true;
  if (resolver.resolve(node).definitions.length > 0) return true;
  const stars = facts.imports.filter((one) => one.name === "*" && !one.isExport);
  // Where a star takes the types of a namespace, it brings no variable.
  const bringsNames = ({ module }: { module: string }) =>
    !modules.namespaces?.declarers ||
    (/\.[A-Z]\w*$/.test(module) === !modules.namespaces.sees && !modules.namespaces.sees);
  if (
    stars.filter(bringsNames).some(({ module }) => mayOffer({ specifier: module, from: facts }, name, resolver, layout))
  )
    return true;
  if (modules.namespaces?.ofPath) {
    const beside = resolver.modules.repository.within(facts.namespace);
    const isHidden = layout
      ?.inFolder(facts.namespace)
      .some((path) => extname(path) === extname(facts.source.path) && !resolver.modules.repository.has(path));
    return (
      isHidden === true ||
      beside.some((source) => source !== facts.source && hasWord(source.text, name) && source.facts?.tree.errors.length)
    );
  }
  // A type that a library's class passes down is rare, and is not one that the project imports.
  if (!scopes.impliesSelf) return false;
  return ancestorsOf(node)
    .filter(({ role }) => role === "class")
    .some((around) => {
      const type = facts.outline.find((one) => one.node === around);
      const classes = type && hierarchyOf(type, resolver);
      if (!classes)
        return (
          !rules.isTypeName?.(node) ||
          /^(?:Builder|Entry|State|Node|Type|Status|Listener|Callback|Factory|Key)$/.test(name) ||
          resolver
            .basesOf(type ?? ({ node: around } as never))
            .some((base) => hasWord(base.node.text, name) && base.facts.named(name, base.name).length > 0)
        );
      return classes
        .slice(1)
        .some(
          (base) =>
            hasWord(base.node.text, name) &&
            (!rules.isTypeName?.(node) || base.facts.named(name, base.name).length > 0),
        );
    });
}

async function gradeOf(
  { code, node, name }: Suspect,
  sources: Source[],
  review: Review,
): Promise<Fault["severity"] | undefined> {
  const { rules, facts, file } = code;
  if (rules.isTypeName?.(node)) return gradeOfUnseenType(name, code, sources, review);
  if (facts.language.modules.namespaces?.ofPath)
    return (await review.layout?.ignoresSome(dirname(file.path), extname(file.path))) ? undefined : "error";
  if (!rules.globalsFile) return "error";
  const others = sources.filter((source) => source !== file.after);
  if (await injectsNames(code, review)) return undefined;
  if (others.some(({ path, text }) => rules.globalsFile?.test(path) && mayDeclareGlobal(path, text, name)))
    return undefined;
  const isShared = others
    .filter(({ language }) => language?.family === facts.language.family)
    .filter((source, index) => index < MAX_WITNESSES || source.text.includes(`window.${name}`))
    .some(
      (source) =>
        isFreeIn(review.formerly(source).facts, name) ||
        source.facts?.mentions(name).some((one) => rules.declaresForAll?.(one)),
    );
  if (isShared) return undefined;
  // Otherwise it may still be a global of a script or of types that the repository does not hold.
  const wasDeclared = file.before.facts?.mentions(name).some((one) => variableOf(one));
  if (wasDeclared) return review.layout ? "error" : "warning";
  return review.layout ? "warning" : undefined;
}

/** A page declares a name in a script, and not in its prose. */
function mayDeclareGlobal(path: string, text: string, name: string): boolean {
  return new RegExp(
    `(?:\\b(?:var|let|const|function|class|interface|type|namespace|enum) +|\\b(?:window|globalThis|global)\\.)${name}\\b|\\b${name}["']?\\s*${/\.[cm]?ts$/.test(path) ? ":" : "[:=]"}|["'/]${name}["'./@]`,
    "i",
  ).test(text);
}

async function injectsNames(code: NewCode, review: Review): Promise<boolean> {
  const { packages } = code.rules;
  const manifests = packages
    ? await review.change.codebase.read(
        manifestsOf(code, packages, review).filter((path) => `./${code.file.path}`.includes(`${dirname(path)}/`)),
      )
    : [];
  const { entries } = libraryList("injecting-package", code.facts.language);
  // Nuxt began to inject names with its third version.
  return manifests.some(({ text }) =>
    entries.some((name) => text.replace(/"nuxt":\s*"\D?2\./, "").includes(`"${name}":`)),
  );
}

/** The line of the new side at which the first removed line with the name stood. */
function removalOf(name: string, { file }: NewCode): number | undefined {
  return [...file.removed].find(([old]) => hasWord(file.before.lines[old - 1] ?? "", name))?.[1];
}
