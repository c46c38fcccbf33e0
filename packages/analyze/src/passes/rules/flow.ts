import {
  calleeExtent,
  covers,
  type FlowQuery,
  holderAs,
  type Node,
  positionalOf,
  type Resolver,
  receiverOf,
  Tracer,
} from "@ocrl/code";
import type { Flow } from "@ocrl/contracts";
import { type Capture, captureOf, type Hit, isNode } from "./hit.ts";
import { literally, regexOf, sourcesOf } from "./regex.ts";
import { scopeOf } from "./text-scopes.ts";
import { meets } from "./where/compile.ts";
import { listOf, namesOf } from "./where/names.ts";

export type FlowCondition = NonNullable<Flow["sources"]>;

type Tracers = Record<"sure" | "suspect" | "local" | "text", Tracer>;

const MAX_WRITTEN = 300;
const MAX_STEPS = 20_000;

/** A tracer keeps what it has settled, so each flow has one for all the hits of a file. */
const tracers = new WeakMap<Resolver, Map<Flow, Tracers>>();

/** The hit with the way from a source to its sink; absent if there is none. */
export function traced(hit: Hit, flow: Flow): Hit | undefined {
  const { sure, suspect, local, text } = tracersFor(hit, flow);
  const options = { keys: flow.keys === undefined ? undefined : listOf(flow.keys), frame: hit.frame };
  const values = sinksOf(hit, flow);
  // What another file's function does with its own parameters is not this change's doing.
  const lesser = hit.frame ? [] : [flow.local && local, (flow.suspects ?? flow.parameters) && suspect];
  for (const tracer of [sure, ...lesser.filter((one) => one instanceof Tracer)]) {
    for (const value of values) {
      const trail = tracer.trace(value, options);
      if (!trail || (hit.frame && trail[0]?.tree !== hit.frame.call.tree)) continue;
      // A format and its values are apart, but a query and its parameters must not be taken for one text.
      const texts = hit.node && hit.resolver.calls(hit.node, "splicing") ? values : [value];
      if (!flow.contains || texts.some((one) => text.trace(one, options)))
        return { ...hit, trail, isTraced: tracer === sure, isLocal: tracer === local };
    }
  }
  return undefined;
}

/** The values that must not come from a source. */
function sinksOf(hit: Hit, { sink }: Flow): readonly Node[] {
  const { node, resolver } = hit;
  const capture = captureOf(hit, sink ?? "SINK");
  if (sink === "ARGS" || (!sink && !capture && !hit.case.calls)) {
    if (!hit.group("ARGS") && node?.role === "call") return [...node.parts("arguments"), ...node.parts("template")];
    return nodesIn(hit.group("ARGS"), hit);
  }
  if (sink || capture || !node) return nodesIn(capture, hit);
  const positions = resolver.calls(node, namesOf(hit.case.calls ?? [], node.tree)) ?? [];
  return (positions.length > 0 ? positions : ["1"]).flatMap((position) => {
    if (position === "*") return node.parts("arguments");
    if (position === "receiver") return receiverOf(node) ?? [];
    if (position === "template") return node;
    const keywords = node.parts("arguments").filter(({ role }) => role === "pair");
    if (!/^\d+$/.test(position))
      return keywords.filter(({ name }) => name === position).flatMap((one) => one.parts("value"));
    return (
      positionalOf(node)[Number(position) - 1] ??
      (position === "1" && !node.tree.language.calls.bundlesKeywords ? (keywords[0]?.part("value") ?? []) : [])
    );
  });
}

/** A regex may capture a run of arguments, or only the start of an expression. */
function nodesIn(capture: Capture | undefined, { side }: Hit): readonly Node[] {
  if (isNode(capture)) return [capture.inner];
  const node = capture && side.facts?.tree.nodeAt(capture);
  if (!capture || !node || capture.start === capture.end) return [];
  const inside = node.children.filter((child) => covers(capture, child));
  return node.start < capture.start && inside.length > 0 ? inside : [node];
}

function tracersFor(hit: Hit, flow: Flow): Tracers {
  const { resolver } = hit;
  const byFlow = tracers.get(resolver) ?? new Map();
  tracers.set(resolver, byFlow);
  if (byFlow.has(flow)) return byFlow.get(flow);

  const asking =
    (condition: FlowCondition | undefined) =>
    (node: Node): boolean => {
      if (condition === undefined) return false;
      if (!isRegexes(condition))
        return meets(node, condition, { hit, captures: {}, isFlow: true, budget: { left: MAX_STEPS } });
      const written = writtenFormOf(node);
      return written !== undefined && sourcesOf(condition).some((source) => regexOf(source).test(written));
    };
  const [isParameter, isTrusted] = [asking(flow.parameters), asking(flow.trusted)];
  const declarationOf = ({ identifier, node }: { identifier: Node; node: Node }) =>
    isRegexes(flow.parameters) ? node : identifier;
  const { checks } = flow;
  const sure: FlowQuery = {
    isSource: asking(flow.sources),
    isSanitizer: asking(flow.sanitizers),
    carries: flow.through ? asking(flow.through) : () => true,
    isChecked:
      checks !== undefined && isRegexes(checks)
        ? (node) => isCheckedInText(node, sourcesOf(checks), hit)
        : asking(checks),
    isSuspect: () => false,
    needsSplice: flow.spliced,
  };
  const suspect: FlowQuery = {
    ...sure,
    isSource: asking(flow.suspects),
    // What a constructor or a setter is given is a setting far more often than it is input.
    skipsFields: !isRegexes(flow.parameters),
    isSuspect: (parameter) => isParameter(declarationOf(parameter)) && !isTrusted(declarationOf(parameter)),
  };
  const text: FlowQuery = {
    isSource: (node) =>
      node.role === "string" && sourcesOf(flow.contains).some((source) => regexOf(source).test(node.text)),
    isSanitizer: () => false,
    isChecked: () => false,
    isSuspect: () => false,
    carries: sure.carries,
  };
  byFlow.set(flow, {
    sure: new Tracer(resolver, sure),
    suspect: new Tracer(resolver, suspect),
    local: new Tracer(resolver, { ...sure, isSource: asking(flow.local) }),
    text: new Tracer(resolver, text),
  });
  return byFlow.get(flow);
}

/** A string or a list is regexes, and a map is a condition. */
export function isRegexes(condition: FlowCondition | undefined): condition is string | string[] {
  return typeof condition === "string" || Array.isArray(condition);
}

/** What a regex is tried on: a name as it is written, a callee with its bracket, or a declaration up to its value. */
function writtenFormOf(node: Node): string | undefined {
  const { role, tree } = node;
  if (role === "string" || role === "pair" || role === "cast" || role === "binary") return undefined;
  if (role === "call") {
    const { end } = calleeExtent(node);
    return `${tree.text.slice(Math.max(node.start, end - MAX_WRITTEN), end).replace(/(?<!^new)\s+/g, "")}(`;
  }
  const value = role === "parameter" || holderAs(node, "parameters") ? undefined : node.part("value");
  return tree.text.slice(node.start, Math.min(value?.outer.start ?? node.end, node.start + MAX_WRITTEN));
}

function isCheckedInText(node: Node, checks: string[], hit: Hit): boolean {
  const { start, end, text } = node;
  const before = node.tree === hit.side.facts?.tree && scopeOf({ ...hit, start, end }, "before")?.text;
  if (typeof before !== "string" || !before.includes(text)) return false;
  return checks.some((check) => regexOf(check.replaceAll("$VALUE", () => literally(text))).test(before));
}
