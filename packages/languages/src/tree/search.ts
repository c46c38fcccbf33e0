import type { SgNode } from "@ast-grep/napi";
import { messageOf } from "@ocrl/contracts";
import type { Grammar, Language } from "../language.ts";
import type { GrammarNode } from "./grammar-node.ts";
import { extentOf } from "./grammar-tree.ts";
import { parseNative } from "./grammars.ts";
import type { Extent, Node } from "./node.ts";

/** An ast-grep rule, with what may stand beside it. */
export interface Query {
  rule: object;
  constraints?: object | undefined;
  utils?: object | undefined;
}

export interface Match {
  node: Node;
  /** What `$NAME` took, or the run of nodes that `$$$NAME` did. */
  capture(name: string): Node | Extent | undefined;
}

type Config = Exclude<Parameters<SgNode["findAll"]>[0], string | number>;

const compiled = new WeakMap<Query, Map<Grammar, Config | Error>>();

/** The matches at or under a node, in order. A query that is not valid in the language has none. */
export function search(under: Node, query: Query): Match[] {
  const { native, tree } = under as GrammarNode;
  const config = configOf(query, tree.language.grammar);
  if (config instanceof Error) return [];
  return native.findAll(config).map((found) => ({
    node: tree.nodeOf(found),
    capture(name) {
      const one = found.getMatch(name);
      if (one) return tree.nodeOf(one);
      const run = found.getMultipleMatches(name).map(extentOf);
      return run[0] && { start: run[0].start, end: (run.at(-1) as Extent).end };
    },
  }));
}

/** In ast-grep's words, why a query is not valid in a language; absent if it is. */
export function queryFault(query: Query, { grammar }: Language): string | undefined {
  const config = configOf(query, grammar);
  return config instanceof Error ? config.message : undefined;
}

/** For rules that name a field of the grammar as a capture. */
export function grammarField(node: Node, field: string): Node | undefined {
  const { native, tree } = node as GrammarNode;
  const found = native.field(field);
  return found ? tree.nodeOf(found) : undefined;
}

function configOf(query: Query, grammar: Grammar): Config | Error {
  const byGrammar = compiled.get(query) ?? new Map<Grammar, Config | Error>();
  const config = byGrammar.get(grammar) ?? compile(query, grammar);
  compiled.set(query, byGrammar.set(grammar, config));
  return config;
}

function compile(query: Query, grammar: Grammar): Config | Error {
  try {
    const constraints: Record<string, { regex: string }> = {};
    // A variable that is spelt like a capture would match anything, so it becomes a capture that only it can fill.
    const pinned = (variable: string): string => {
      constraints[`VARIABLE${variable.slice(1)}`] = { regex: `^\\${variable}$` };
      return `$VARIABLE${variable.slice(1)}`;
    };
    const { capitalVariables } = grammar;
    const config = JSON.parse(JSON.stringify(query), (key, value) =>
      key === "pattern" && typeof value === "string"
        ? inContext(capitalVariables ? value.replace(capitalVariables, pinned) : value, grammar)
        : value,
    );
    config.constraints = { ...constraints, ...config.constraints };
    parseNative(grammar, "").findAll(config);
    return config;
  } catch (error) {
    return new Error(messageOf(error).replace(/\s*\|->\s*|\s+/g, " "));
  }
}

/** Alone, `free($P)` parses in C as a declaration, in Go as a conversion and in PHP as text, and matches no call. */
function inContext(pattern: string, grammar: Grammar): string | { context: string; selector: string } {
  const code = pattern.trim();
  const [before, after] = grammar.patternContext?.split("$PATTERN") ?? [];
  if (before === undefined) return pattern;
  const context = before + code + after;
  // Where `$` starts no name, a capture would not parse. The length must stay.
  const trial = [context.replaceAll("$", "_"), context.replaceAll("$$$", "___")]
    .map((text) => parseNative(grammar, text))
    .find((root) => !root.find({ rule: { kind: "ERROR" } }));
  const exact = trial?.findAll({ rule: { regex: "." } }).findLast((node) => {
    const { start, end } = extentOf(node);
    return node.isNamed() && start === before.length && end === before.length + code.length;
  });
  const selector = String(exact?.kind());
  // The selector takes the first node of its kind, which must not be one of the context's own.
  return exact && trial?.find({ rule: { kind: selector } })?.id() === exact.id() ? { context, selector } : pattern;
}
