import { CONFIG_FILE, type Settings } from "@ocrl/config";
import { groupBy, type HiddenItem, hashOf, type Loosening, type RuleOverride } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import { graderOf, ignoredUnder, isMilder } from "../grading.ts";
import { overrideFinder } from "../overrides.ts";
import type { ConfigChange } from "./config-change.ts";
import { hiddenItemOf, type LooseningInput } from "./input.ts";

/** What the change loosens in `.ocrl.yaml`, apart from its rules. */
export function loosenedSettings(config: ConfigChange, input: LooseningInput): Loosening[] {
  const [before, after] = [config.before.settings, config.after.settings];
  if (before === after) return [];
  const { masked, candidates, gradeOf, say } = input;
  const [gradeBefore, gradeAfter] = [graderOf(before, masked.allFiles), graderOf(after, masked.allFiles)];
  const lowered = candidates.filter((each) =>
    [gradeOf, gradeAfter].every((grade) => isMilder(grade(each), gradeBefore(each))),
  );

  const [wasIgnored, isIgnored] = [ignoredUnder(before, masked.allFiles), ignoredUnder(after, masked.allFiles)];
  const isNewlyIgnored = (path: string): boolean => isIgnored(path) && !wasIgnored(path);
  const unread = masked.allFiles.filter(({ path, entry }) => entry.skipped === "ignored" && isNewlyIgnored(path));
  const secrets = lowered.filter(({ path }) => isNewlyIgnored(path));
  const ignoredItems = [
    ...secrets.map(hiddenItemOf),
    ...unread.flatMap(({ path }) => (secrets.some((secret) => secret.path === path) ? [] : { path })),
  ];
  const gained = onlyIn(after.ignore_patterns, before.ignore_patterns).filter((glob) => !glob.startsWith("!"));
  const lost = onlyIn(before.ignore_patterns, after.ignore_patterns).filter((glob) => glob.startsWith("!"));
  const ignoring =
    gained.length > 0 || lost.length === 0 ? say.ignorePatterns(gained.join(", ")) : say.notTakenBack(lost.join(", "));

  const overridden = lowered.filter(({ path }) => !isNewlyIgnored(path));
  return [
    ...loosenedOverrides(before, after, overridden, input),
    ...(gained.length + lost.length + ignoredItems.length > 0 ? [inSettings(ignoring, ignoredItems)] : []),
    ...loosenedKeys(before, after).map(([key, value]) => inSettings(say.setting(key, String(value)))),
    ...onlyIn(before.knowledge, after.knowledge).map(({ file }) => inSettings(say.knowledgeGone(file))),
  ];
}

function loosenedOverrides(
  before: Settings,
  after: Settings,
  lowered: readonly Candidate[],
  { rules, say }: LooseningInput,
): Loosening[] {
  const [added, removed] = [onlyIn(after.overrides, before.overrides), onlyIn(before.overrides, after.overrides)];
  const [findBefore, findAfter] = [overrideFinder(before.overrides), overrideFinder(after.overrides)];
  const byCause = groupBy(lowered, (candidate) =>
    [findAfter(candidate), findBefore(candidate)].find(
      (override) => override && [...added, ...removed].includes(override),
    ),
  );
  const usualGradeOf = ({ rule }: RuleOverride) => {
    const definition = rules.rules.find((known) => known.definition.id === rule)?.definition;
    return definition && (definition.severity ?? "warning");
  };
  const entries = (
    overrides: RuleOverride[],
    loosens: (each: RuleOverride) => boolean,
    textOf: (each: RuleOverride) => string,
  ) =>
    overrides
      .filter((each) => byCause.has(each) || loosens(each))
      .map((each) => inSettings(textOf(each), byCause.get(each)?.map(hiddenItemOf)));
  const unexplained = byCause.get(undefined);
  return [
    ...entries(
      added,
      (each) => isMilder(each.severity, usualGradeOf(each) ?? "error"),
      ({ rule, severity, paths }) => say.override(rule, severity, paths?.join(", ")),
    ),
    ...entries(
      removed,
      (each) =>
        isMilder(usualGradeOf(each) ?? "warning", each.severity) && !added.some(({ rule }) => rule === each.rule),
      ({ rule, severity }) => say.overrideGone(rule, severity),
    ),
    ...(unexplained ? [inSettings(say.overridesReordered, unexplained.map(hiddenItemOf))] : []),
  ];
}

function loosenedKeys(before: Settings, after: Settings): [key: string, value: unknown][] {
  const hadModel = before.model_path !== undefined || (before.model ?? "none") !== "none";
  const keys = {
    allow_new_suppressions: after.allow_new_suppressions && !before.allow_new_suppressions,
    max_issues: (after.max_issues ?? Infinity) < (before.max_issues ?? Infinity),
    model: hadModel && after.model === "none" && after.model_path === undefined,
  };
  return Object.entries(keys).flatMap(([key, isLoosened]) => (isLoosened ? [[key, after[key as keyof Settings]]] : []));
}

function inSettings(text: string, hidden: HiddenItem[] = []): Loosening {
  return { path: CONFIG_FILE, text, hidden };
}

function onlyIn<T>(items: readonly T[], others: readonly T[]): T[] {
  const known = new Set(others.map((other) => hashOf(other)));
  return items.filter((item) => !known.has(hashOf(item)));
}
