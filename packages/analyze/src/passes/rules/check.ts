import { findKinds, LANGUAGES, type Language, parse } from "@ocrl/code";
import { messageOf, type Regexes } from "@ocrl/contracts";
import { astGrepConfig } from "./ast-grep.ts";
import { sourcesOf } from "./regex.ts";
import { type Case, hasMatcher, type Rule } from "./rule.ts";
import { isScopeName } from "./scopes.ts";

/** ast-grep cannot be interrupted, and each nested unbounded search multiplies its time by the size of the tree. */
const MAX_NESTED_SEARCHES = 2;
const MAX_RULE_NODES = 2000;

/** In words, what is wrong with a rule that fits the schema; absent if nothing is. */
export function faultOf({ definition, cases }: Rule): string | undefined {
  const { question, check_file: check } = definition;
  for (const one of cases) {
    if (!hasMatcher(one) && !question && !check)
      return "it needs a `pattern`, `rule`, `regex`, `call`, `check_file` or `question`";
    if (!one.message && !question) return "it needs a `message`";
    const fault =
      keysFault(one) ?? regexFault(one, typeof check === "object" ? check.contains : undefined) ?? treeFault(one);
    if (fault) return fault;
  }
  return undefined;
}

function keysFault({
  pattern,
  rule,
  call,
  node,
  regex,
  flow,
  with: also,
  require,
  unless,
  report,
}: Case): string | undefined {
  if ([pattern ?? rule, call, node].filter(Boolean).length > 1)
    return "`pattern` or `rule`, `call` and `node` exclude one another";
  if (node === "code" && !regex) return "`node: code` needs a `regex`";
  if (flow && !flow.sources && !flow.parameters) return "`flow` needs `sources`";
  const unknown = [...Object.keys({ ...also, ...require, ...unless }), report ?? "match"].find(
    (name) => !isScopeName(name),
  );
  return unknown && `'${unknown}' is neither a scope nor a capture`;
}

function regexFault(
  { engine, regex, call, with: also, require, unless, flow }: Case,
  contains: Regexes | undefined,
): string | undefined {
  const { sink: _, ...flowRegexes } = flow ?? {};
  const all = [
    regex,
    call,
    contains,
    ...[also, require, unless, flowRegexes].flatMap((group) => Object.values(group ?? {})),
  ];
  for (const source of all.flatMap(sourcesOf)) {
    try {
      engine(source);
    } catch (error) {
      return `the regex /${source}/ is invalid (${messageOf(error)}); look-around and back-references are not available`;
    }
  }
  return undefined;
}

function treeFault(ruleCase: Case): string | undefined {
  const { pattern, rule, node, languages, constraints, utils = {} } = ruleCase;
  if (!(pattern ?? rule) && [undefined, "code", "syntax-error"].includes(node)) return undefined;
  if (typeof pattern === "string" && !isBalanced(pattern))
    return `the brackets of the pattern '${pattern}' do not pair up`;
  if (searchDepth([rule, constraints], utils, { left: MAX_RULE_NODES }) > MAX_NESTED_SEARCHES) {
    return `it nests more than ${MAX_NESTED_SEARCHES} searches with \`stopBy\`, or its \`utils\` recur, which could take hours`;
  }
  const named = LANGUAGES.filter(({ id }) => languages?.includes(id) ?? true);
  const faults = named.map((language) => ({ language, fault: compileFault(ruleCase, language) }));
  const failed = faults.find(({ fault }) => fault);
  if (!failed) return undefined;
  return `it is not valid for ${failed.language.id} (${failed.fault})${languages ? "" : "; name its `languages`"}`;
}

function compileFault(ruleCase: Case, language: Language): string | undefined {
  const { node } = ruleCase;
  try {
    const empty = parse(language, "");
    if (!node) empty.findAll(astGrepConfig(ruleCase, language));
    else if (!Object.hasOwn(language.kinds, node)) findKinds(empty, [node]);
    return undefined;
  } catch (error) {
    return messageOf(error).replace(/\s*\|->\s*|\s+/g, " ");
  }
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
