import { type Language, parse, type SgNode } from "@ocrl/code";
import type { RuleCase } from "@ocrl/contracts";

type Config = Exclude<Parameters<SgNode["findAll"]>[0], string | number>;

const configs = new WeakMap<RuleCase, Map<Language, Config>>();

/** The case's `pattern` and `rule` as ast-grep takes them. */
export function astGrepConfig(ruleCase: RuleCase, language: Language): Config {
  const byLanguage = configs.get(ruleCase) ?? new Map<Language, Config>();
  configs.set(ruleCase, byLanguage);
  const { pattern, rule, constraints, utils } = ruleCase;
  const config =
    byLanguage.get(language) ??
    JSON.parse(JSON.stringify({ rule: { ...rule, ...(pattern && { pattern }) }, constraints, utils }), (key, value) =>
      key === "pattern" && typeof value === "string" ? inContext(value, language) : value,
    );
  byLanguage.set(language, config);
  return config;
}

/** Alone, `free($P)` parses in C as a declaration and in Go as a conversion, and silently matches no call. */
function inContext(pattern: string, language: Language): string | { context: string; selector: string } {
  const code = pattern.trim();
  const context = language.patternContext?.replace("$PATTERN", () => code);
  if (!context) return pattern;
  const withoutDollars = (text: string) => text.replaceAll("$", "_");
  const tree = parse(language, withoutDollars(context));
  if (tree.find({ rule: { kind: "ERROR" } })) return pattern;
  const exact = tree
    .findAll({ rule: { regex: "." } })
    .findLast((node) => node.isNamed() && node.text() === withoutDollars(code));
  const kinds = [...language.kinds.call, ...language.kinds.binary, ...language.kinds.member, ...language.kinds.binding];
  return exact && kinds.includes(String(exact.kind())) ? { context, selector: String(exact.kind()) } : pattern;
}
