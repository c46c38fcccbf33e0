import { hasGrammar, LANGUAGES, type Language, libraryOf, queryFault } from "@ocrl/code";
import { type Condition, messageOf, type Regexes } from "@ocrl/contracts";
import { isRegexes } from "./flow.ts";
import { regexOf, sourcesOf } from "./regex.ts";
import { type Case, hasMatcher, type Rule } from "./rule.ts";
import { isScopeName } from "./text-scopes.ts";
import { ConditionError, testOf } from "./where/compile.ts";

/** ast-grep cannot be interrupted, and each nested unbounded search multiplies its time by the size of the tree. */
const MAX_NESTED_SEARCHES = 2;
const MAX_RULE_NODES = 2000;

/** In words, what is wrong with a rule that fits the schema; absent if nothing is. The regex engine must be loaded. */
export function faultOf({ definition, cases }: Rule): string | undefined {
  const { question, check_file: check } = definition;
  const adds = (definition.sources ?? definition.sinks ?? definition.sanitizers) !== undefined;
  if (definition.extends) return adds ? undefined : "`extends` needs `sources`, `sinks` or `sanitizers`";
  if (adds) return "`sources`, `sinks` and `sanitizers` need `extends`";
  for (const one of cases) {
    if (!hasMatcher(one) && !question && !check)
      return "it needs a `pattern`, `calls`, `is`, `rule`, `regex`, `check_file` or `question`";
    if (!one.message && !question) return "it needs a `message`";
    const contains = typeof check === "object" ? check.contains : undefined;
    const fault = keysFault(one) ?? conditionFault(one) ?? regexFault(one, contains) ?? treeFault(one);
    if (fault) return fault;
  }
  return undefined;
}

function keysFault(ruleCase: Case): string | undefined {
  const { pattern, rule, call, calls, is, node, regex, flow, require, unless, report, languages = [] } = ruleCase;
  if ([pattern ?? rule, call, calls, is, node].filter(Boolean).length > 1)
    return "`pattern` or `rule`, `calls`, `is`, `call` and `node` exclude one another";
  if (node === "code" && !regex) return "`node: code` needs a `regex`";
  if (flow && !flow.sources && !flow.parameters) return "`flow` needs `sources`";
  const ids = [...new Set(LANGUAGES.map(({ id }) => id))];
  if (languages.some((id) => !ids.includes(id))) return `'languages' must be of ${ids.join(", ")}`;
  const unknown = [...Object.keys({ ...ruleCase.with, ...require, ...unless }), report ?? "match"].find(
    (name) => !isScopeName(name),
  );
  return unknown && `'${unknown}' is neither a scope nor a capture`;
}

function conditionsOf({ where, except, flow, is, calls }: Case): Condition[] {
  const ofFlow = Object.values(flow ?? {}).filter((value) => typeof value === "object" && !Array.isArray(value));
  return [...where, ...except, ...ofFlow, ...(is ? [{ is }] : []), ...(calls ? [{ calls }] : [])] as Condition[];
}

function conditionFault(ruleCase: Case): string | undefined {
  try {
    for (const condition of conditionsOf(ruleCase)) testOf(condition);
  } catch (error) {
    if (error instanceof ConditionError) return error.message;
    throw error;
  }
  const names = valuesUnder(conditionsOf(ruleCase), /^(?:calls|refers|name|named|purpose|text)$/);
  const lists = names.flatMap((one) => one.match(/(?<=(?:^|\s)<)[\w-]+(?=>)/g) ?? []);
  const unknown = lists.find((list) => !LANGUAGES.some((language) => Object.hasOwn(libraryOf(language), list)));
  return unknown && `no language's library has a list <${unknown}>`;
}

/** Every regex of a case. */
export function regexesOf(ruleCase: Case): string[] {
  const { regex, call, require, unless, flow } = ruleCase;
  const { sources, suspects, local, sanitizers, through, parameters, trusted, checks, contains } = flow ?? {};
  const ofFlow = [sources, suspects, local, sanitizers, through, parameters, trusted, checks, contains].filter(
    isRegexes,
  );
  const scoped = [ruleCase.with, require, unless].flatMap((group) => Object.values(group ?? {}));
  return [
    ...[regex, call, ...scoped, ...ofFlow].flatMap(sourcesOf),
    ...valuesUnder(conditionsOf(ruleCase), /^(?:regex|comment)$/),
  ];
}

function regexFault(ruleCase: Case, contains: Regexes | undefined): string | undefined {
  for (const source of [...regexesOf(ruleCase), ...sourcesOf(contains)]) {
    try {
      regexOf(source);
    } catch (error) {
      return `the regex /${source}/ is invalid (${messageOf(error)}); look-around and back-references are not available`;
    }
  }
  return undefined;
}

function treeFault({ pattern, query, languages, utils = {} }: Case): string | undefined {
  if (!query) return undefined;
  const unpaired = [pattern].flat().find((one) => typeof one === "string" && !isBalanced(one));
  if (unpaired) return `the brackets of the pattern '${unpaired}' do not pair up`;
  if (searchDepth([query.rule, query.constraints], utils, { left: MAX_RULE_NODES }) > MAX_NESTED_SEARCHES) {
    return `it nests more than ${MAX_NESTED_SEARCHES} searches with \`stopBy\`, or its \`utils\` recur, which could take hours`;
  }
  const fails = (language: Language) => hasGrammar(language.grammar) && queryFault(query, language) !== undefined;
  // A rule that names no language holds in those where it is valid.
  const failed = languages
    ? LANGUAGES.find((one) => languages.includes(one.id) && fails(one))
    : LANGUAGES.every(fails) && LANGUAGES[0];
  return failed
    ? `it is not valid for ${failed.id} (${queryFault(query, failed)})${languages ? "" : "; name its `languages`"}`
    : undefined;
}

function valuesUnder(value: unknown, key: RegExp): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    key.test(name) ? [inner].flat().map(String) : valuesUnder(inner, key),
  );
}

function isBalanced(pattern: string): boolean {
  const code = pattern.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "");
  return ["()", "[]", "{}"].every(([open = "", close = ""]) => code.split(open).length === code.split(close).length);
}

/** Infinite for a rule that recurs or, through its `utils`, grows past the budget. */
function searchDepth(value: unknown, utils: Record<string, unknown>, budget: { left: number }): number {
  if (typeof value !== "object" || value === null) return 0;
  if (--budget.left < 0) return Number.POSITIVE_INFINITY;
  const { stopBy, matches } = value as { stopBy?: unknown; matches?: unknown };
  const parts = [...Object.values(value), typeof matches === "string" ? utils[matches] : undefined];
  const depths = parts.map((part) => searchDepth(part, utils, budget));
  return Number(stopBy !== undefined && stopBy !== "neighbor") + Math.max(...depths);
}
