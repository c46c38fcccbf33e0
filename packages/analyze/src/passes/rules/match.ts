import {
  ancestorsOf,
  calleeExtent,
  callThrough,
  descendantsOf,
  type Extent,
  type Facts,
  isStatement,
  type Node,
  type Query,
  type Resolver,
  type Role,
  syntaxErrorsOf,
} from "@ocrl/code";
import { indexBy, type Regexes, withoutLineEnd } from "@ocrl/contracts";
import { isRegexes } from "./flow.ts";
import { type Hit, textOf } from "./hit.ts";
import { matchesIn } from "./patterns.ts";
import { holdsCapture, regexOf, sourcesOf } from "./regex.ts";
import { type Case, searchesCode } from "./rule.ts";
import { type Area, overlaps, type Reach, type Side } from "./side.ts";
import { scopeOf } from "./text-scopes.ts";
import { MAX_STEPS, meets } from "./where/compile.ts";
import { listOf, namesOf } from "./where/names.ts";
import { isLiteral } from "./where/predicates.ts";

const MAX_CALLEE = 300;

/** The other nodes that `node` takes in when it names a role. */
const WIDENED: Readonly<Record<string, Partial<Record<Role, (node: Node) => boolean>>>> = {
  binding: { loop: (node) => node.part("target") !== undefined },
  block: { case: () => true },
  statement: { defer: () => true, spawn: () => true, update: isStatement },
};

/** What the case's matcher finds, before any condition is tested. */
export function findMatches(ruleCase: Case, side: Side, reach: Reach, resolver: Resolver): Hit[] {
  // Most files lack what a case wants of the whole file, and need not be searched.
  const { text } = side.source;
  const { file } = ruleCase.require ?? {};
  if (ruleCase.needs && !listOf(ruleCase.needs).some((needed) => text.includes(needed))) return [];
  if (file && !holdsCapture(file) && !sourcesOf(file).some((one) => regexOf(one).test(text))) return [];
  const blank: Hit = { case: ruleCase, side, resolver, isVerbatim: false, start: 0, end: 0, group: () => undefined };
  return Object.entries(ruleCase.with ?? {}).reduce(
    (hits, [scope, regexes]) => hits.flatMap((hit) => withCaptures(hit, scope, regexes)),
    searchesCode(ruleCase) ? inCode(blank, reach) : inLines(blank, reach),
  );
}

/** The hit once for each match in the scope, with that match's captures too. */
function withCaptures(hit: Hit, scope: string, regexes: Regexes): Hit[] {
  const extent = scopeOf(hit, scope)?.extent;
  const found = extent ? searchIn({ ...hit, start: extent.start, end: extent.end }, regexes) : [];
  return found.map(({ group }) => ({ ...hit, group: (name) => hit.group(name) ?? group(name) }));
}

function inCode(blank: Hit, reach: Reach): Hit[] {
  const { case: ruleCase, side, resolver } = blank;
  const { query, call, calls, is, node, regex } = ruleCase;
  const { facts } = side;
  if (!facts) return [];
  const at = (found: Node): Hit => ({ ...blank, start: found.start, end: found.end, node: found });
  if (node === "syntax-error") return newSyntaxError(side).map(({ start, end }) => ({ ...blank, start, end }));
  const area = side.area(reach);
  const refined = (nodes: readonly Node[]) => nodes.map(at).flatMap((hit) => (regex ? searchIn(hit) : hit));

  if (calls) return [...refined(callsNamed(area, blank)), ...(ruleCase.flow ? inCallees(area, blank) : [])];
  if (is) return refined(listOf(is).flatMap((role) => area.byRole.get(role as Role)?.filter(sieveOf(blank)) ?? []));
  if (call) {
    const isNamed = (one: Node) =>
      calleesOf(one, side, resolver).some((callee) => sourcesOf(call).some((source) => regexOf(source).test(callee)));
    return refined(area.byRole.get("call")?.filter(isNamed) ?? []);
  }
  if (node === "code") {
    return area.regions
      .flatMap((region) => searchIn({ ...blank, ...region }).map(trimmed))
      .filter(({ start }) => !isQuoted(side, start));
  }
  if (node === "comment") return refined(facts.tree.comments.filter((one) => overlaps(area.regions, one)));
  if (node && !query) {
    const others = Object.entries(WIDENED[node] ?? {}).flatMap(
      ([role, counts]) => area.byRole.get(role as Role)?.filter(counts) ?? [],
    );
    return refined([...(area.byRole.get(node as Role) ?? []), ...others].sort((a, b) => a.start - b.start));
  }
  const matches = matchesIn(facts, area, query as Query);
  if (node) return refined(matches.map((match) => match.node));
  return matches.flatMap((match) => {
    // A `$$$NAME` that matched nothing is empty, not unknown.
    const empty = (name: string) =>
      JSON.stringify(query).includes(`$$$${name}`) ? { start: match.node.start, end: match.node.start } : undefined;
    const hit = { ...at(match.node), isVerbatim: true, group: (name: string) => match.capture(name) ?? empty(name) };
    return !regex || searchIn(hit).length > 0 ? hit : [];
  });
}

/** A role has many nodes and few that meet a case's first condition, so that is tried before any is made a hit. */
function sieveOf(blank: Hit): (node: Node) => boolean {
  const { where, regex, on = "added" } = blank.case;
  const [first] = where;
  if (first === undefined || regex || on === "removed") return () => true;
  const context = { hit: { ...blank }, captures: {}, budget: { left: 0 } };
  return (node) => {
    context.hit.node = node;
    context.budget.left = MAX_STEPS;
    return meets(node, first, context) || context.budget.left < 0;
  };
}

const callIndexes = new WeakMap<Resolver, Map<Area, Map<string, Node[]>>>();

/** Of some hundred cases, each asks for a few names, so the calls are indexed by the last part of theirs. */
function callsNamed(area: Area, { case: { calls = [] }, resolver, side }: Hit): Node[] {
  const names = namesOf(calls, side.facts as Facts);
  const found = new Set<Node>();
  if (names.entries.length === 0) return [];
  for (const [last, nodes] of callIndexOf(area, resolver)) {
    if (names.mayEndWith(last)) for (const call of nodes) if (resolver.calls(call, names)) found.add(call);
  }
  return [...found].sort((a, b) => a.start - b.start);
}

function callIndexOf(area: Area, resolver: Resolver): Map<string, Node[]> {
  const indexes = callIndexes.get(resolver) ?? new Map<Area, Map<string, Node[]>>();
  const index = indexes.get(area) ?? indexBy(area.byRole.get("call") ?? [], (call) => resolver.lastNamesOf(call));
  callIndexes.set(resolver, indexes.set(area, index));
  return index;
}

export function followAliases(side: Side, resolver: Resolver): void {
  if (side.touched.length > 0) callIndexOf(side.area("near"), resolver);
}

const calleeIndexes = new WeakMap<Resolver, Map<Area, { call: Node; owner: Node; inner: Node[] }[]>>();

/** A call that hands a value to another file's function is a hit for each sink in that function. */
function inCallees(area: Area, blank: Hit): Hit[] {
  const { case: ruleCase, resolver, side } = blank;
  if (
    !mayHoldSource(area, blank) ||
    ruleCase.with ||
    ruleCase.regex ||
    Object.keys({ ...ruleCase.require, ...ruleCase.unless }).length > 0
  )
    return [];
  const indexes = calleeIndexes.get(resolver) ?? new Map();
  const inside = new Map<Node, Node[]>();
  const callees: { call: Node; owner: Node; inner: Node[] }[] =
    indexes.get(area) ??
    side.changedCalls.flatMap((call) => {
      if (call.parts("arguments").every(isLiteral)) return [];
      const owner = resolver.callee(call).definitions.find((one) => one.function?.part("body"))?.function;
      if (!owner || owner.tree === call.tree) return [];
      inside.set(owner, inside.get(owner) ?? descendantsOf(owner).filter(({ role }) => role === "call"));
      return { call, owner, inner: inside.get(owner) };
    });
  calleeIndexes.set(resolver, indexes.set(area, callees));
  return callees.flatMap(({ call, owner, inner }) =>
    inner
      .filter((sink) => resolver.calls(sink, namesOf(ruleCase.calls ?? [], sink.tree)))
      .map((node) => ({
        ...blank,
        start: call.start,
        end: call.end,
        node,
        frame: { owner, call, outer: undefined, depth: 1 },
      })),
  );
}

const sourceAnswers = new WeakMap<Area, Map<unknown, boolean>>();

/** Whether the changed functions name one of a flow's sources. Few do, and the others need no other file. */
function mayHoldSource(area: Area, hit: Hit): boolean {
  const { sources } = hit.case.flow ?? {};
  if (sources === undefined || isRegexes(sources) || hit.case.flow?.sink) return false;
  const answers = sourceAnswers.get(area) ?? new Map<unknown, boolean>();
  const key = JSON.stringify(sources);
  const isSource = (node: Node) =>
    meets(node, sources, { hit, captures: {}, isFlow: true, budget: { left: MAX_STEPS } });
  const nodesOf = (role: Role) => area.byRole.get(role) ?? [];
  const answer =
    answers.get(key) ??
    [
      ...nodesOf("function").flatMap(markedParameters),
      ...nodesOf("member").filter((one) => !callThrough(one)),
      ...nodesOf("call"),
      ...nodesOf("subscript").flatMap((one) => one.parts("object")),
    ].some(isSource);
  sourceAnswers.set(area, answers.set(key, answer));
  return answer;
}

/** Those that may be a source in themselves. Any other is one only through its members. */
function markedParameters(owner: Node): Node[] {
  const isMarked = (one: Node) =>
    one.part("annotations") ?? owner.part("annotations") ?? one.tree.language.scopes.customaryName?.(one);
  return owner.parts("parameters").filter(isMarked);
}

/** As it is written, without spaces or type arguments, and as it resolves through an import. */
function calleesOf(call: Node, side: Side, resolver: Resolver): string[] {
  const { end } = calleeExtent(call);
  // A long chain of calls would otherwise be copied once for each link.
  const written = side.code
    .slice(Math.max(call.start, end - MAX_CALLEE), end)
    .replace(/^new\s+|\s+/g, (space) => (space.startsWith("new") ? "new " : ""))
    .replace(/(?:::)?<[\w<>,.:[\]|?]*>$/, "");
  const [first] = resolver.callee(call).names;
  return first?.path[0] === "import" && first.isBare ? [written, first.path.slice(1).join(".")] : [written];
}

/** A case with no matcher at all matches the file, at its first changed line. */
function inLines(blank: Hit, reach: Reach): Hit[] {
  const { side, case: ruleCase } = blank;
  const { source } = side;
  const { lines, text, embedded } = source;
  const isInLanguage = (line: number) =>
    !ruleCase.languages || !embedded || overlaps(embedded.regions, source.extentOf({ first: line, last: line }));
  const numbers = (reach === "near" ? [...side.changed] : lines.map((_, index) => index + 1)).filter(isInLanguage);
  const hitAt = (line: number): Hit => {
    const start = source.offsetOf(line) + Number(line === 1 && text.startsWith("\uFEFF"));
    return {
      ...blank,
      isVerbatim: true,
      start,
      end: source.offsetOf(line) + withoutLineEnd(lines[line - 1] ?? "").length,
    };
  };
  return ruleCase.regex ? numbers.flatMap((line) => searchIn(hitAt(line))) : numbers.slice(0, 1).map(hitAt);
}

/** The matches within a wider hit. */
function searchIn(within: Hit, regexes = within.case.regex): Hit[] {
  const shifted = ({ start, end }: Extent): Extent => ({ start: within.start + start, end: within.start + end });
  const text = textOf(within).slice(within.start, within.end);
  return sourcesOf(regexes).flatMap((source) =>
    regexOf(source)
      .matches(text)
      .map(({ groups, ...extent }) => ({
        ...within,
        ...shifted(extent),
        group: (name: string) => (Object.hasOwn(groups, name) ? shifted(groups[name] as Extent) : undefined),
      })),
  );
}

/** Space at either end may lie outside the statement, or the function, that the match is about. */
function trimmed(hit: Hit): Hit {
  const code = textOf(hit).slice(hit.start, hit.end);
  const start = hit.end - code.trimStart().length;
  return { ...hit, start, end: start + code.trim().length };
}

/** Whether the offset is in a string's own text, past its opening quote. */
function isQuoted({ facts }: Side, offset: number): boolean {
  const at = facts?.tree.nodeAt({ start: offset, end: offset + 1 });
  const holder = at && [at, ...ancestorsOf(at)].find(({ role }) => role === "string" || role === "interpolation");
  return holder?.role === "string" && holder.start < offset;
}

/** Grammars lag behind languages and know no macros, so only a file that parsed before can be said to be broken. */
function newSyntaxError({ file, source, other }: Side): readonly Extent[] {
  // A page's script may hold the tags of a template.
  const errors = file.partial || source.embedded ? [] : syntaxErrorsOf(source).slice(0, 1);
  return errors.length > 0 && syntaxErrorsOf(other.source).length === 0 ? errors : [];
}
