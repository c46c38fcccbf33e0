import { isTest, type Source } from "@ocrl/code";
import { globMatcher } from "@ocrl/config";
import type { Conditions, Regexes, RuleCase, RuleDefinition } from "@ocrl/contracts";
import { holdsCapture, type RegexEngine } from "./regex.ts";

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

export interface Case extends RuleCase {
  engine: RegexEngine;
  coversPath(path: string): boolean;
}

export function ruleOf(definition: RuleDefinition, engine: RegexEngine, origin?: Rule["origin"]): Rule {
  const cases = (definition.cases ?? [{}]).map((own): Case => {
    const merged = { ...definition, ...own };
    return {
      ...merged,
      flow: merged.flow && { ...definition.flow, ...own.flow },
      require: cheapestFirst({ ...definition.require, ...own.require }),
      unless: cheapestFirst({ ...definition.unless, ...own.unless }),
      engine,
      coversPath: merged.paths ? globMatcher(merged.paths) : () => true,
    };
  });
  return { definition, origin, cases, readsTests: definition.tests ?? origin !== undefined };
}

export function hasMatcher({ pattern, rule, regex, call, node }: RuleCase): boolean {
  return (pattern ?? rule ?? regex ?? call ?? node) !== undefined;
}

export function needsTree({ pattern, rule, call, node, flow }: RuleCase): boolean {
  return (pattern ?? rule ?? call ?? node ?? flow) !== undefined;
}

/** The cases that apply to a file, or else why none does. */
export function casesFor({ cases, readsTests, ignoresPaths }: Rule, source: Source): Case[] | string {
  const { path, language } = source;
  const inLanguage = cases.filter((one) =>
    one.languages ? language && one.languages.includes(language.id) : language || !needsTree(one),
  );
  if (inLanguage.length === 0) return "the rule is not for this language";
  const inPaths = inLanguage.filter((one) => ignoresPaths || one.coversPath(path));
  if (inPaths.length === 0) return "the rule's `paths` leave this file out";
  return readsTests || !isTest(source) ? inPaths : "the rule does not apply to tests";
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
