import {
  ancestorsOf,
  covers,
  type Definition,
  type Facts,
  isReference,
  isTestPath,
  libraryList,
  type Node,
  variableOf,
} from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import type { NewCode } from "./new-code.ts";

/** Of the uses of one name. What may declare it for these nearly always does so for the rest. */
const MAX_TRIED = 3;

/** The first use of each name that its file does not have: on added lines, and anywhere if a removed line held it. */
export function freeNamesIn({ facts, file, rules, nodes }: NewCode): Node[] {
  if (!rules.isRead) return [];
  const removed = [...file.removed.keys()].map((line) => file.before.lines[line - 1]).join();
  const lost = [...new Set(removed.match(/[\p{L}_$][\p{L}\p{N}_]*/gu))].filter(
    (name) => !facts.topLevelNames.has(name) && !isGlobal(name, facts),
  );
  const uses = [...nodes, ...lost.flatMap((name) => facts.mentions(name))].filter((node) => isFree(node, facts));
  // What did not parse may declare any name.
  if (uses.length === 0 || facts.tree.errors.length > 0) return [];
  return [...groupBy(uses, ({ name }) => name)].flatMap(
    ([name, some]) =>
      some.slice(0, MAX_TRIED).find((use) => facts.mentions(name).every((other) => cannotDeclare(other, use))) ?? [],
  );
}

export function isFreeIn(facts: Facts | undefined, name: string): boolean {
  return facts?.mentions(name).some((node) => isFree(node, facts)) ?? false;
}

function isFree(node: Node, facts: Facts): boolean {
  return (
    node.role === "identifier" &&
    !variableOf(node) &&
    isReference(node) &&
    facts.language.names?.isRead?.(node) === true &&
    !isGlobal(node.name, facts)
  );
}

function isGlobal(name: string, { language, source }: Facts): boolean {
  return (
    libraryList("global", language).hasText(name) ||
    (libraryList("test-global", language).hasText(name) &&
      (isTestPath(source.path) || language.testMarker.test(source.text)))
  );
}

/** The scopes miss some rare ways to declare a name, so every other mention of it must be understood. */
function cannotDeclare(mention: Node, use: Node): boolean {
  const { names, modules } = use.tree.language;
  if (mention.name !== use.name || names?.isRead?.(mention)) return true;
  const declared = variableOf(mention);
  const statement = ancestorsOf(mention).find(({ role }) => role === "import" || role === "outer");
  if (statement?.role === "outer") return false;
  if (declared) return isOutOfReach(declared, use);
  // It may be a part of the path that something else is imported from.
  if (statement)
    return !modules.importsIn(statement).some(({ local, isExport }) => local === mention.name && !isExport);
  return !isReference(mention);
}

/** Only a variable ends with its block. A function, or a name in a pattern or a case, may outlive it. */
function isOutOfReach({ role, node, scope }: Definition, use: Node): boolean {
  if (scope.role === "class" && !use.tree.language.scopes.impliesSelf)
    return use.function?.parts("body").some((body) => covers(body, use)) ?? !covers(scope, use);
  const endsWithScope =
    (role === "variable" && node.role !== "other" && scope.role !== "case") || scope.role === "function";
  const reach = endsWithScope ? scope : scope.function;
  return reach !== undefined && !covers(reach, use);
}
