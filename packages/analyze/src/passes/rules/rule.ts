import type { Query, Source } from "@ocrl/code";
import { globMatcher } from "@ocrl/config";
import type { Condition, Conditions, Regexes, RuleCase, RuleDefinition } from "@ocrl/contracts";
import { queryOfPatterns } from "./patterns.ts";
import { holdsCapture } from "./regex.ts";

export type Vars = Record<string, string>;

export interface Rule {
  definition: RuleDefinition;
  /** Where a team wrote it; absent for a built-in rule. */
  origin?: { file: string; line: number };
  /** At least one, each with the keys that it inherits. */
  cases: Case[];
  readsTests: boolean;
  /** For an example that names no path. */
  ignoresPaths?: boolean;
}

export interface Case extends Omit<RuleCase, "where" | "except"> {
  /** The case's own, then the rule's. */
  where: Condition[];
  except: Condition[];
  /** Its `pattern` and `rule`, or the kind of node that it names, as ast-grep takes them. */
  readonly query: Query | undefined;
  /** It holds that something is absent from a function. */
  readonly readsWholeFunction: boolean;
  coversPath(path: string): boolean;
}

/** The roles that `node` may name. Any other word there is a kind of the grammar. */
export const NODE_ROLES =
  "function comment string number call import interpolation identifier member subscript binary choice binding block if loop catch return statement annotation".split(
    " ",
  );

const OF_WHOLE_FUNCTION =
  /"(?:before|after|nearby|rest|following|later|uses|function)":|\b(?:released|escapes|locked)\b/;

export function ruleOf(definition: RuleDefinition, origin?: Rule["origin"]): Rule {
  const cases = (definition.cases ?? [{}]).map((own) => caseOf(definition, own));
  return { definition, origin, cases, readsTests: definition.tests ?? origin !== undefined };
}

export function hasMatcher(ruleCase: Case): boolean {
  return ruleCase.regex !== undefined || searchesCode(ruleCase);
}

export function searchesCode({ pattern, rule, call, calls, is, node }: Case): boolean {
  return (pattern ?? rule ?? call ?? calls ?? is ?? node) !== undefined;
}

export function needsTree(ruleCase: Case): boolean {
  return ruleCase.flow !== undefined || searchesCode(ruleCase);
}

/** The cases that apply to a file, or else why none does. */
export function casesFor(
  { cases, readsTests, ignoresPaths }: Rule,
  { path, language }: Source,
  isTest: boolean,
): Case[] | string {
  const ids = language ? [language.id, ...(language.aliases ?? [])] : [];
  const inLanguage = cases.filter((one) =>
    one.languages ? one.languages.some((id) => ids.includes(id)) : language || !needsTree(one),
  );
  if (inLanguage.length === 0) return "the rule is not for this language";
  const inPaths = inLanguage.filter((one) => ignoresPaths || one.coversPath(path));
  if (inPaths.length === 0) return "the rule's `paths` leave this file out";
  return readsTests || !isTest ? inPaths : "the rule does not apply to tests";
}

function caseOf(definition: RuleDefinition, own: RuleCase): Case {
  const hasOwnMatcher = (own.pattern ?? own.calls ?? own.is) !== undefined;
  const { calls, is, ...rest } = definition;
  const merged = { ...(hasOwnMatcher ? rest : definition), ...own };
  const except = [...(own.except ?? []), ...(definition.except ?? [])];
  const unless = cheapestFirst({ ...definition.unless, ...own.unless });
  let covers: Case["coversPath"] | undefined;
  return {
    ...merged,
    where: [own.where, definition.where].filter((condition) => condition !== undefined),
    except,
    flow: merged.flow && { ...definition.flow, ...own.flow },
    require: cheapestFirst({ ...definition.require, ...own.require }),
    unless,
    query: queryOf(merged),
    get readsWholeFunction() {
      return (
        (unless.after ?? unless.function ?? unless.before) !== undefined ||
        OF_WHOLE_FUNCTION.test(JSON.stringify(except))
      );
    },
    coversPath(path) {
      covers ??= merged.paths ? globMatcher(merged.paths) : () => true;
      return covers(path);
    },
  };
}

function queryOf({ pattern, rule, constraints, utils, node }: RuleCase): Query | undefined {
  if (node) return ["code", "syntax-error", ...NODE_ROLES].includes(node) ? undefined : { rule: { kind: node } };
  if (pattern === undefined && rule === undefined) return undefined;
  const isPlain = typeof pattern === "string" || Array.isArray(pattern);
  const plain = isPlain ? queryOfPatterns([pattern].flat() as string[]) : { rule: pattern ? { pattern } : {} };
  return isPlain && !rule && !constraints ? plain : { rule: { ...rule, ...plain.rule }, constraints, utils };
}

/** The name of a variable whose value keeps the rule off. */
export function unmetVariable({ definition }: Rule, vars: Vars): string | undefined {
  return Object.entries(definition.when ?? {}).find(
    ([name, wanted]) => ![wanted].flat().some((one) => satisfies(vars[name] ?? "", String(one))),
  )?.[0];
}

/** A capture's own text is at hand, other scopes walk the tree, and a regex that holds a capture is compiled anew. */
function cheapestFirst(conditions: Conditions): Conditions {
  const costOf = ([scope, regexes]: [string, Regexes]): number =>
    Number(!/^(?:[A-Z0-9_]+|match|line|path|file)$/.test(scope)) + 2 * Number(holdsCapture(regexes));
  return Object.fromEntries(Object.entries(conditions).sort((a, b) => costOf(a) - costOf(b)));
}

function satisfies(value: string, wanted: string): boolean {
  const [, operator = "=", operand = ""] = /^(<=|>=|<|>|!=)?\s*(.*)$/s.exec(wanted) ?? [];
  const order = value.localeCompare(operand, "en", { numeric: true });
  if (operator === "!=") return order !== 0;
  return operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}
