import { codeOf, factsOf, isSame, type Node, ROLES, type Role, statementsOf, variableOf } from "@ocrl/code";
import { type Condition, type Names, squeezed } from "@ocrl/contracts";
import { type Capture, captureOf, type Hit, isNode } from "../hit.ts";
import { matchAt, queryOfPatterns } from "../patterns.ts";
import { regexOf, sourcesOf } from "../regex.ts";
import { commentsOn, WINDOW } from "../text-scopes.ts";
import { listOf, namesOf } from "./names.ts";
import { PREDICATES, purposesOf } from "./predicates.ts";
import { RELATIONS, type Relation } from "./relations.ts";

/** What a condition is tested with. */
export interface Context {
  hit: Hit;
  captures: Readonly<Record<string, Capture>>;
  /** In a flow a variable is followed to its assignments, so it does not go by the names of what it holds. */
  isFlow?: boolean;
  /** How many more nodes may be tried. It is shared by all that is asked of one hit. */
  budget: { left: number };
}

/** Calls `then` for each way in which the node meets the condition, until that returns true. */
export type Test = (node: Node, context: Context, then: (context: Context) => boolean) => boolean;

/** Throws it for a condition that is not valid. */
export class ConditionError extends Error {}

/** For one hit. Searches nest, so their cost multiplies, but no real function comes near this. */
export const MAX_STEPS = 200_000;
const MAX_NESTING = 12;
const CAPTURE = /^\$?([A-Z][A-Z0-9_]*)$/;
const compiled = new WeakMap<object, Test>();

type Check = (node: Node, context: Context) => boolean;

/** The keys that ask something of the node itself, each with how its value is read. */
const CHECKS: Record<string, (value: never) => Check> = {
  is(names: Names) {
    const roles = known(listOf(names), ROLES, "role");
    return ({ role }) => roles.includes(role);
  },
  it(names: Names) {
    const predicates = known(listOf(names), Object.keys(PREDICATES), "predicate").map((name) => PREDICATES[name]);
    return (node, { hit }) => predicates.every((predicate) => predicate?.(node, hit));
  },
  calls:
    (names: Names) =>
    (node, { hit }) =>
      hit.resolver.calls(node, namesOf(names, node.tree)) !== undefined,
  refers:
    (names: Names) =>
    (node, { hit, isFlow }) => {
      const list = namesOf(names, node.tree);
      // In a flow, the walk goes on to what a field holds and a function returns, so only their own names are asked for.
      const isNamed = isFlow && (node.role === "member" || node.role === "call");
      if (isNamed && !hit.resolver.lastNamesOf(node).some((last) => list.mayEndWith(last))) return false;
      const role = isFlow ? variableOf(node)?.role : undefined;
      const named = node.role === "parameter" ? node.part("target") : node;
      if (
        role === "variable" ||
        role === "field" ||
        (role === "parameter" && variableOf(node)?.identifier !== node) ||
        !named
      )
        return false;
      const variable =
        named.role === "identifier"
          ? named
          : factsOf(node)
              .definitionsIn(node.function ?? node.tree.root)
              .find((one) => one.node === node)?.identifier;
      return list.match(hit.resolver.resolve(variable ?? named).names) !== undefined;
    },
  name(names: Names) {
    const capture = typeof names === "string" && names.startsWith("$") ? CAPTURE.exec(names)?.[1] : undefined;
    if (!capture) return byName((name, node) => namesOf(names, node.tree).hasText(name));
    return (node, context) => [captured(capture, context)].some((other) => isNode(other) && other.name === node.name);
  },
  named: (words: Names) => byName((name, node) => namesOf(words, node.tree).hasWords(name)),
  purpose:
    (words: Names) =>
    (node, { hit }) =>
      purposesOf(node, hit).some((name) => namesOf(words, node.tree).hasWords(name)),
  path: (words: Names) => (node) =>
    factsOf(node)
      .source.path.split(/[/.]/)
      .some((name) => namesOf(words, node.tree).hasWords(name)),
  text: (globs: Names) => (node) =>
    namesOf(globs, node.tree).hasText(node.role === "string" ? squeezed(node.name.slice(0, WINDOW)) : codeOf(node)),
  regex: (regexes: string) => (node) =>
    sourcesOf(regexes).some((source) =>
      regexOf(source).test((node.role === "string" ? node.name : node.text).slice(0, WINDOW)),
    ),
  comment:
    (regexes: string) =>
    (node, { hit }) => {
      const text = commentsOn(node, node.tree === hit.side.facts?.tree ? hit.side.wholeLines(node) : node);
      return text !== "" && sourcesOf(regexes).some((source) => regexOf(source).test(text));
    },
  mentions(words: Names) {
    const wanted = listOf(words);
    return ({ tree }) => wanted.some((word) => holds(tree, word));
  },
  operator(names: Names) {
    const operators = listOf(names).map((name) => name.replace("_", " "));
    return (node) => operators.includes(node.operation);
  },
  marked(names: Names) {
    const modifiers = listOf(names);
    return (node) => modifiers.some((modifier) => node.has(modifier));
  },
  count: (count: number) => (node) =>
    (node.part("body") ? statementsOf(node) : node.parts(node.role === "binding" ? "target" : "arguments")).length ===
    count,
};

/** What is imported under an alias also goes by its own name. */
function byName(fits: (name: string, node: Node) => boolean): Check {
  return (node, { hit }) => {
    if (fits(node.name, node)) return true;
    const named = node.role === "call" ? node.part("callee") : node;
    const imported = named && hit.resolver.importedNameOf(named)?.at(-1);
    return imported !== undefined && fits(imported, node);
  };
}

/** Every key that a condition may have, beside captures. */
export const CONDITION_KEYS = [
  "pattern",
  "as",
  "all",
  "any",
  "not",
  "file",
  ...Object.keys(CHECKS),
  ...Object.keys(RELATIONS),
];

export function testOf(condition: Condition, depth = 0): Test {
  if (depth > MAX_NESTING) throw new ConditionError(`its conditions nest more than ${MAX_NESTING} deep`);
  if (typeof condition === "string") return ofCode(condition);
  if (typeof condition !== "object" || condition === null)
    throw new ConditionError(`'${condition}' is not a condition`);
  let test = compiled.get(condition);
  if (!test) {
    const parts = Array.isArray(condition)
      ? [ofKey("any", condition, depth)]
      : Object.entries(condition).map(([key, value]) => ofKey(key, value, depth));
    test = allOf(parts);
    compiled.set(condition, test);
  }
  return test;
}

export function meets(node: Node, condition: Condition, context: Context): boolean {
  return testOf(condition)(node, context, () => true);
}

function ofKey(key: string, value: unknown, depth: number): Test {
  const inner = (condition: unknown) => testOf(condition as Condition, depth + 1);
  if (Object.hasOwn(CHECKS, key)) {
    if ([value].flat().some((one) => typeof one === "object"))
      throw new ConditionError(`\`${key}\` takes text, or a list of it`);
    const check = CHECKS[key]?.(value as never) as Check;
    return Object.assign<Test, { check: Check }>((node, context, then) => check(node, context) && then(context), {
      check,
    });
  }
  if (key === "as") return ofCode(`$${value}`);
  if (key === "all") return allOf([value].flat().map(inner));
  if (key === "any" || key === "pattern") {
    const tests = [value].flat().map(inner);
    return (node, context, then) => tests.some((test) => test(node, context, then));
  }
  const isKnown = key === "not" || key === "file" || Object.hasOwn(RELATIONS, key) || CAPTURE.test(key);
  if (!isKnown) throw new ConditionError(`'${key}' is not a key of a condition`);
  const test = inner(value);
  if (key === "not") return (node, context, then) => !test(node, context, () => true) && then(context);
  const relation: Relation | undefined =
    key === "file" ? (node) => rolesOf(value as Condition).flatMap((role) => factsOf(node).all(role)) : RELATIONS[key];
  return (node, context, then) => {
    const others = relation ? relation(node, context.hit) : [captured(key, context)];
    // What follows sees only the captures, so once it has failed with none added, another such way is no better.
    let hasFailed = false;
    const goOn = (next: Context): boolean => {
      if (next !== context) return then(next);
      hasFailed ||= !then(next);
      return !hasFailed;
    };
    for (const other of others) {
      if (isNode(other) && context.budget.left-- > 0 && test(other.inner, context, goOn)) return true;
    }
    return false;
  };
}

/** `$NAME` captures the node, or wants it to be the same as that capture. Other code is a pattern. */
function ofCode(code: string): Test {
  const name = code.startsWith("$") ? CAPTURE.exec(code)?.[1] : undefined;
  if (name) {
    return (node, context, then) => {
      const earlier = context.captures[name];
      return isNode(earlier) ? isSame(earlier, node) && then(context) : bind([[name, node]], context, then);
    };
  }
  const query = queryOfPatterns([code]);
  const names = [...new Set(code.match(/(?<=\$)[A-Z][A-Z0-9_]*/g))];
  return (node, context, then) => {
    const match = node.children.length > 0 || names.length === 0 ? matchAt(node, query) : undefined;
    return (
      match !== undefined &&
      bind(
        names.map((one) => [one, match.capture(one)]),
        context,
        then,
      )
    );
  };
}

function bind(found: [string, Capture | undefined][], context: Context, then: (context: Context) => boolean): boolean {
  let { captures } = context;
  for (const [name, capture] of found) {
    const earlier = captures[name] ?? context.hit.group(name);
    if (!earlier && capture) captures = { ...captures, [name]: isNode(capture) ? capture.inner : capture };
    else if (isNode(earlier) && !(isNode(capture) && isSame(earlier, capture))) return false;
  }
  return then(captures === context.captures ? context : { ...context, captures });
}

function captured(name: string, { captures, hit }: Context): Capture | undefined {
  return captures[name] ?? captureOf(hit, name);
}

/** Most nodes fail a check at once, so none that captures nothing is given a continuation of its own. */
function allOf([test, ...others]: (Test & { check?: Check })[]): Test {
  if (!test) return (_, context, then) => then(context);
  if (others.length === 0) return test;
  const [{ check }, rest] = [test, allOf(others)];
  return check
    ? (node, context, then) => check(node, context) && rest(node, context, then)
    : (node, context, then) => test(node, context, (next) => rest(node, next, then));
}

/** A search of a whole file looks only at the roles that its condition allows. */
function rolesOf(condition: Condition): readonly Role[] {
  const { is, calls } = typeof condition === "object" ? (condition as { is?: Names; calls?: Names }) : {};
  return is ? (listOf(is) as Role[]) : calls ? ["call", "annotation"] : ROLES;
}

function known(names: string[], allowed: readonly string[], what: string): string[] {
  const stranger = names.find((name) => !allowed.includes(name));
  if (stranger) throw new ConditionError(`'${stranger}' is not a ${what}`);
  return names;
}

const wordsInFiles = new WeakMap<object, Map<string, boolean>>();

function holds(tree: { text: string }, word: string): boolean {
  const answers = wordsInFiles.get(tree) ?? new Map<string, boolean>();
  const answer = answers.get(word) ?? tree.text.includes(word);
  wordsInFiles.set(tree, answers.set(word, answer));
  return answer;
}
