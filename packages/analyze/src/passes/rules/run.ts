import { releaseTrees } from "@ocrl/code";
import type { Locale } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { Companions, type Surroundings } from "./companion.ts";
import { judge } from "./conditions.ts";
import { blamedLine, candidateOf } from "./finding.ts";
import type { Hit } from "./hit.ts";
import { Novelty } from "./introduced.ts";
import type { RuleSet } from "./load.ts";
import { findMatches } from "./match.ts";
import { type Case, casesFor, hasMatcher, type Rule, unmetVariable, type Vars } from "./rule.ts";
import { Side } from "./side.ts";

/** What became of one match, or of a file that has none. */
export interface Outcome {
  path: string;
  line?: number;
  /** A finding, or in words why there is none. */
  result: Candidate | string;
  /** The case that matched. */
  case?: Case;
}

export async function runRules(change: Change, { rules, vars }: RuleSet): Promise<Candidate[]> {
  const active = rules.filter((rule) => !rule.definition.question && !unmetVariable(rule, vars));
  const candidates: Candidate[] = [];
  await applyRules(change, active, { locale: change.project.settings.language, vars }, ({ result }) => {
    if (typeof result !== "string") candidates.push(result);
  });
  return candidates;
}

/** The one way in which rules meet a change: for a review, for a rule's examples and for `--explain`. */
export async function applyRules(
  change: Surroundings,
  rules: readonly Rule[],
  { locale, vars }: { locale: Locale; vars: Vars },
  note: (outcome: Outcome) => void,
): Promise<void> {
  const sides = change.files.map((file) => new Side(file));
  const novelty = new Novelty(sides);
  const companions = new Companions(change);
  for (const side of sides) {
    const { path } = side.file;
    for (const rule of rules) {
      const cases = casesFor(rule, side.source);
      const matches = typeof cases === "string" ? [] : cases.flatMap((one) => matchesOf(one, side));
      if (matches.length === 0)
        note({ path, result: typeof cases === "string" ? cases : "nothing in the changed code matches" });
      const reported = new Set<string>();
      for (const match of matches) {
        const line = match.side.lineAt(match.start);
        const place = `${match.side.name} ${line}`;
        if (reported.has(place)) continue;
        const hit = isInlineTest(rule, match) ? "the rule does not apply to tests" : judge(match);
        const result = typeof hit === "string" ? hit : await conclude(rule, hit);
        if (typeof hit !== "string") reported.add(place);
        note({ path, line, result, case: match.case });
      }
    }
    side.release();
    await releaseTrees();
  }

  async function conclude(rule: Rule, hit: Hit): Promise<Candidate | string> {
    const line = blamedLine(hit);
    if (line === undefined) return "the change does not touch it";
    const old = hasMatcher(hit.case) ? novelty.whyOld(rule, hit) : undefined;
    if (old) return old;
    const check = rule.definition.check_file;
    const companion = check && (await companions.find(check, hit));
    return companion ? `${companion} satisfies \`check_file\`` : candidateOf(rule, hit, line, locale, vars);
  }
}

export function matchesOf(ruleCase: Case, added: Side): Hit[] {
  const side = ruleCase.on === "removed" ? added.other : added;
  // A removal alone can make the code that stays hazardous, but an addition alone removes nothing.
  const isIdle =
    side.name === "removed" ? side.changed.size === 0 : side.touched.length === 0 || side.source.text === "";
  // A changed source may feed a sink in another function.
  return isIdle ? [] : findMatches(ruleCase, side, ruleCase.flow && side.isLinked ? "everywhere" : "near");
}

function isInlineTest({ readsTests }: Rule, { side, start }: Hit): boolean {
  return !readsTests && start >= side.testsStart;
}
