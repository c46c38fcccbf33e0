import { CONFIG_FILE, type Project } from "@ocrl/config";
import { groupBy, hashOf, type Loosening, OcrlError } from "@ocrl/contracts";
import { loadRules, type RuleSet, runRules } from "../../passes/rules/index.ts";
import { isMilder } from "../grading.ts";
import type { ConfigChange } from "./config-change.ts";
import { hiddenItemOf, type LooseningInput } from "./input.ts";

/** The rules that the change removes, replaces or edits. Their former selves are run, to learn what they would find. */
export async function loosenedRules(config: ConfigChange, input: LooseningInput): Promise<Loosening[]> {
  const { masked, candidates, gradeOf, say } = input;
  const rulesIn = ({ settings }: Project): string => hashOf(settings.rules, settings.vars);
  const editsRuleFile = config.files.some(
    ({ entry }) => (entry.old_path ?? entry.path).startsWith(".ocrl/rules/") || entry.path.startsWith(".ocrl/rules/"),
  );
  if (!editsRuleFile && rulesIn(config.before) === rulesIn(config.after)) return [];
  const [before, after] = await Promise.all([rulesOrNone(config.before), rulesOrNone(config.after)]);
  if (!before || !after) return [];

  const heirs = new Map(after.rules.map((rule) => [rule.definition.id, rule]));
  const meaningOf = ({ definition }: RuleSet["rules"][number], { vars }: RuleSet): string =>
    hashOf(
      definition,
      Object.keys(definition.when ?? {}).map((name) => vars[name]),
    );
  const altered = before.rules.filter((rule) => {
    const heir = heirs.get(rule.definition.id);
    return !heir || meaningOf(heir, after) !== meaningOf(rule, before);
  });
  if (altered.length === 0) return [];

  const placeOf = ({ rule, path, line }: (typeof candidates)[number]): string => `${rule} ${path}:${line}`;
  const found = new Map(candidates.map((candidate) => [placeOf(candidate), gradeOf(candidate)]));
  const former = await runRules(masked.change, { ...before, rules: altered });
  const lost = groupBy(
    former.filter((candidate) => isMilder(found.get(placeOf(candidate)) ?? "off", gradeOf(candidate))),
    ({ rule }) => rule,
  );
  return altered.flatMap(({ definition: { id }, origin }) => {
    const heir = heirs.get(id);
    const hidden = lost.get(id)?.map(hiddenItemOf) ?? [];
    const path = origin?.file ?? heir?.origin?.file ?? CONFIG_FILE;
    if (!heir) return { path, text: say.ruleGone(id), hidden };
    if (!origin && heir.origin) return { path, text: say.ruleReplaced(id), hidden };
    return hidden.length > 0 ? { path, text: say.ruleChanged(id), hidden } : [];
  });
}

/** The change may mend a broken rule file, or in CI break one. */
function rulesOrNone(project: Project): Promise<RuleSet | undefined> {
  return loadRules(project, {}).catch((error) => {
    if (!(error instanceof OcrlError)) throw error;
    return undefined;
  });
}
