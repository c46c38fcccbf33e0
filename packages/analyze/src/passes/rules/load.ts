import { type FileChange, isTest, Resolver } from "@ocrl/code";
import { CONFIG_FILE, globMatcher, type Project, parseYaml } from "@ocrl/config";
import { hashOf, isRuleDefinition, OcrlError, type RuleDefinition, VERSION, whyInvalid } from "@ocrl/contracts";
import BUILT_IN_FILES from "../../generated/rules.ts";
import type { Check } from "../../knowledge/check.ts";
import type { AnalyzeOptions } from "../../options.ts";
import { faultOf } from "./check.ts";
import { judge } from "./conditions.ts";
import { extended, isExtensible } from "./extend.ts";
import { blamedLine } from "./finding.ts";
import { literally, loadRegexEngine } from "./regex.ts";
import { casesFor, hasMatcher, type Rule, ruleOf, unmetVariable, type Vars } from "./rule.ts";
import { matchesOf } from "./run.ts";
import { Side } from "./side.ts";
import { listOf } from "./where/names.ts";

export interface RuleSet {
  /** The built-in rules, then the team's. A team's rule replaces a built-in one of the same id. */
  rules: Rule[];
  vars: Vars;
  hash: string;
  /** The rules that no pattern can decide. */
  questions: Check[];
}

interface RuleFile {
  name: string;
  text: string;
  entries: unknown[];
}

const RULE_GLOBS = ["/.ocrl/rules/**/*.yaml", "/.ocrl/rules/**/*.yml"];
const SEE_DOCS = "Mend it as docs/writing-rules.md describes.";

let builtIn: Rule[] | undefined;

export async function loadRules(
  project: Project,
  { ruleFiles = [], vars: given = {} }: Pick<AnalyzeOptions, "ruleFiles" | "vars">,
): Promise<RuleSet> {
  const entries = await teamRules(await readRuleFiles(project, ruleFiles));
  const own = entries.filter(({ definition }) => !definition.extends);
  const replaced = new Set(own.map(({ definition }) => definition.id));
  const rules = entries
    .filter(({ definition }) => definition.extends)
    .reduce(withExtension, [...builtInRules().filter(({ definition }) => !replaced.has(definition.id)), ...own]);
  const vars = resolveVars(rules, project, given);
  return {
    rules,
    vars,
    hash: hashOf(
      VERSION,
      entries.map(({ definition }) => definition),
      vars,
    ),
    questions: own.filter((rule) => !unmetVariable(rule, vars)).flatMap(questionOf),
  };
}

/** The test suite checks these, so that no review pays for it. */
export function builtInRules(): readonly Rule[] {
  builtIn ??= Object.values(BUILT_IN_FILES)
    .flatMap(entriesOf)
    .map((entry) => ruleOf(entry as RuleDefinition));
  return builtIn;
}

function withExtension(rules: Rule[], { definition: extension, origin }: Rule): Rule[] {
  const globs = listOf(extension.extends ?? []);
  const extensible = rules.filter(({ definition }) => isExtensible(definition)).map(({ definition }) => definition.id);
  const idle = globs.find((glob) => !extensible.some(globMatcher([glob])));
  if (idle) {
    throw new OcrlError(
      `${origin?.file}: rule '${extension.id}' is refused: '${idle}' is no rule that can be extended.`,
      `Name one of ${extensible.join(", ")}.`,
    );
  }
  const ids = extensible.filter(globMatcher(globs));
  return rules.map((rule) =>
    ids.includes(rule.definition.id) ? ruleOf(extended(rule.definition, extension), rule.origin) : rule,
  );
}

async function readRuleFiles(project: Project, given: Omit<RuleFile, "entries">[]): Promise<RuleFile[]> {
  const parsed = (name: string, text = ""): RuleFile => ({ name, text, entries: entriesOf(parseYaml(text, name)) });
  const { rules } = project.settings;
  const inline =
    rules.length > 0 ? [{ name: CONFIG_FILE, text: (await project.read(CONFIG_FILE)) ?? "", entries: rules }] : [];
  const files: RuleFile[] = [...inline];
  for (const path of await project.list(RULE_GLOBS)) files.push(parsed(path, await project.read(path)));
  for (const { name, text } of given) {
    const file = parsed(name, text.replaceAll("\r\n", "\n"));
    // The file may be one of the project's own.
    if (!files.some((known) => known.text === file.text)) files.push(file);
  }
  return files;
}

/** A file holds one rule, a list, or a list under `rules`, beside which other keys may hold YAML anchors. */
function entriesOf(content: unknown): unknown[] {
  if (content === undefined) return [];
  return [typeof content === "object" && content && "rules" in content ? (content.rules ?? []) : content].flat();
}

async function teamRules(files: RuleFile[]): Promise<Rule[]> {
  if (files.every(({ entries }) => entries.length === 0)) return [];
  await loadRegexEngine();
  const rules = new Map<string, Rule>();
  for (const { name, text, entries } of files) {
    entries.forEach((entry, index) => {
      const id = (entry as { id?: unknown } | null)?.id;
      const refuse = (fault: string) =>
        new OcrlError(
          `${name}: rule ${typeof id === "string" ? `'${id}'` : `number ${index + 1}`} is refused: ${fault}.`,
          SEE_DOCS,
        );
      if (!isRuleDefinition(entry)) throw refuse(whyInvalid(isRuleDefinition));
      const offset = text.search(new RegExp(`\\bid["']?: *["']?${literally(entry.id)}(?![\\w./-])`));
      const rule = ruleOf(entry, { file: name, line: text.slice(0, Math.max(offset, 0)).split("\n").length });
      const twin = rules.get(entry.id);
      const fault = twin ? `${twin.origin?.file} already has a rule of that id` : faultOf(rule);
      if (fault) throw refuse(fault);
      rules.set(entry.id, rule);
    });
  }
  return [...rules.values()];
}

function resolveVars(rules: Rule[], { settings }: Project, given: Vars): Vars {
  const declared = Object.assign({}, ...rules.map(({ definition }) => definition.vars), settings.vars);
  const declare = `Declare it, with a default, under 'vars' in ${CONFIG_FILE} or in the rule.`;
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(declared, name));
  if (stranger) throw new OcrlError(`--var names '${stranger}', which is not declared.`, declare);
  for (const { definition, origin } of rules) {
    const unknown = Object.keys(definition.when ?? {}).find((name) => !Object.hasOwn(declared, name));
    if (unknown)
      throw new OcrlError(
        `${origin?.file}: rule '${definition.id}' tests '${unknown}', which is not declared.`,
        declare,
      );
  }
  return Object.fromEntries(Object.entries({ ...declared, ...given }).map(([name, value]) => [name, String(value)]));
}

/** A question that also has a matcher applies only where that matches. */
function questionOf(rule: Rule): Check[] {
  const { id, question, severity = "warning" } = rule.definition;
  if (!question || !rule.origin) return [];
  const applies = (file: FileChange): boolean => {
    const cases = casesFor(rule, file.after, isTest(file.after));
    if (typeof cases === "string") return false;
    const side = new Side(file);
    return cases.some(
      (one) =>
        !hasMatcher(one) ||
        matchesOf(one, side, new Resolver())
          .map(judge)
          .some((hit) => typeof hit !== "string" && blamedLine(hit) !== undefined),
    );
  };
  return [
    {
      rule: id,
      text: question,
      form: "question",
      severity,
      source: `${rule.origin.file}:${rule.origin.line}`,
      applies,
    },
  ];
}
