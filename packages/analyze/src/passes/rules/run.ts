import { type FileChange, isInInlineTest, isTest, MAX_TOKENS, type Resolver, releaseTrees, Source } from "@ocrl/code";
import { type Locale, originOf } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import type { Change } from "../../change.ts";
import { Companions, type Surroundings } from "./companion.ts";
import { judge, UNDECIDED } from "./conditions.ts";
import { blamedLine, candidateOf } from "./finding.ts";
import type { Hit } from "./hit.ts";
import { Novelty } from "./introduced.ts";
import type { RuleSet } from "./load.ts";
import { findMatches, followAliases } from "./match.ts";
import { withRegexes } from "./regex.ts";
import { type Case, casesFor, hasMatcher, type Rule, unmetVariable, type Vars } from "./rule.ts";
import { Side } from "./side.ts";
import { MAX_STEPS } from "./where/compile.ts";

/** What became of one match, or of a file that has none. */
export interface Outcome {
  path: string;
  line?: number;
  /** A finding, or in words why there is none. */
  result: Candidate | string;
  /** The case that matched. */
  case?: Case;
}

/** A match that meets its conditions, or else why it does not. */
interface Judged {
  match?: Hit;
  result: Hit | string;
}

const MANY_LINES = 2000;
const BATCH_LENGTH = 100_000;

export async function runRules(change: Change, { rules, vars }: RuleSet): Promise<Candidate[]> {
  const { files, limits, project } = change;
  const active = rules.filter((rule) => !rule.definition.question && !unmetVariable(rule, vars));
  const candidates: Candidate[] = [];
  const undecided = new Set<string>();
  await applyRules(
    { ...change, files: files.filter((file) => !isRewrittenAtLength(file)) },
    active,
    { locale: project.settings.language, vars },
    ({ path, result }) => {
      if (typeof result !== "string") candidates.push(result);
      else if (result === UNDECIDED) undecided.add(path);
    },
  );
  const tooLong = files.filter((file) => (file.added.size > 0 && file.after.isTooLong) || isRewrittenAtLength(file));
  limits.reach(
    tooLong.map(({ path }) => path),
    { pass: "rules", most: MAX_TOKENS, unit: "words and signs of code in a file" },
  );
  limits.reach([...undecided], { pass: "rules", most: MAX_STEPS, unit: "steps for one match" });
  return candidates;
}

/** Where much is removed, both versions are read in full, and so count together. */
function isRewrittenAtLength({ added, removed, before, after }: FileChange): boolean {
  const isRewritten = added.size > 0 && removed.size > MANY_LINES && after.isCode;
  return isRewritten && before.tokens + after.tokens > MAX_TOKENS;
}

/**
 * The one way in which rules meet a change: for a review, for a rule's examples and for `--explain`. Only with
 * `explains` is `note` told of every match that fails its conditions, and of every file that has none.
 */
export async function applyRules(
  change: Surroundings,
  rules: readonly Rule[],
  { locale, vars, explains = false }: { locale: Locale; vars: Vars; explains?: boolean },
  note: (outcome: Outcome) => void,
): Promise<void> {
  const sides: Side[] = [];
  for (const file of change.files) sides.push(new Side(file, "added", undefined, sides));
  const novelty = new Novelty(sides);
  const companions = new Companions(change);
  for (const batch of batchesOf(sides)) {
    const resolving = change.codebase.resolver();
    const work = batch.flatMap((side) => {
      const isTestFile = isSpared(side);
      return rules.map((rule) => ({ side, rule, cases: casesFor(rule, side.source, isTestFile) }));
    });
    const judgeBatch = (resolver: Resolver) =>
      work.flatMap(({ side, rule, cases }) =>
        judgeAll(rule, cases, side, resolver, explains).map((judged) => ({ side, rule, ...judged })),
      );
    // Following the imports first spares running every rule again for each file that they lead to.
    const checked = batch.filter((side) => !isSpared(side));
    await resolving((resolver) => checked.map((side) => followAliases(side, resolver)));
    for (const { side, rule, match, result } of await withRegexes(() => resolving(judgeBatch))) {
      const line = match?.side.source.lineAt(match.start);
      note({
        path: side.file.path,
        line,
        result: typeof result === "string" ? result : await conclude(rule, result),
        case: match?.case,
      });
    }
    for (const side of batch) side.release();
    await releaseTrees();
  }

  async function conclude(rule: Rule, hit: Hit): Promise<Candidate | string> {
    const line = blamedLine(hit);
    if (line === undefined) return "the change does not touch it";
    const old = hasMatcher(hit.case) ? await withRegexes(() => novelty.whyOld(rule, hit)) : undefined;
    if (old) return old;
    const check = rule.definition.check_file;
    const companion = check && (await companions.find(check, hit));
    return companion ? `${companion} satisfies \`check_file\`` : candidateOf(rule, hit, line, locale, vars);
  }
}

/** A file that becomes a test by being moved is still held to the rules. */
function isSpared({ source, other, file: { entry } }: Side): boolean {
  const origin = originOf(entry);
  return isTest(source) && (origin === entry.path || isTest(new Source(origin, other.source.text || source.text)));
}

/** Files share a resolver, and the calls to git behind it, as far as their trees fit in memory together. */
function batchesOf(sides: readonly Side[]): Side[][] {
  const batches: Side[][] = [];
  let length = Number.POSITIVE_INFINITY;
  for (const side of sides) {
    if (length > BATCH_LENGTH) {
      batches.push([]);
      length = 0;
    }
    batches.at(-1)?.push(side);
    length += side.source.text.length;
  }
  return batches;
}

export function matchesOf(ruleCase: Case, added: Side, resolver: Resolver): Hit[] {
  const side = ruleCase.on === "removed" ? added.other : added;
  // A removal alone can make the code that stays hazardous, but an addition alone removes nothing.
  const isIdle =
    side.name === "removed" ? side.changed.size === 0 : side.touched.length === 0 || side.source.text === "";
  const matches = isIdle ? [] : findMatches(ruleCase, side, ruleCase.flow ? "linked" : "near", resolver);
  return side.name === "removed" && !ruleCase.flow && !ruleCase.report
    ? matches.filter((hit) => side.firstChangedIn(hit))
    : matches;
}

/** A rule speaks once of a line: through the first case that matches there, unless a later one traces a sure source. */
function judgeAll(rule: Rule, cases: Case[] | string, side: Side, resolver: Resolver, explains: boolean): Judged[] {
  const matches = typeof cases === "string" ? [] : cases.flatMap((one) => matchesOf(one, side, resolver));
  if (matches.length === 0)
    return explains ? [{ result: typeof cases === "string" ? cases : "nothing in the changed code matches" }] : [];
  const reported = new Map<string, Judged & { result: Hit }>();
  const judged: Judged[] = [];
  for (const match of matches) {
    const place = `${match.side.name} ${match.side.source.lineAt(match.start)}`;
    const earlier = reported.get(place);
    if (earlier && (earlier.result.isTraced || !match.case.flow?.severity)) continue;
    let result = judge(match);
    if (typeof result !== "string" && isInlineTest(rule, result)) result = "the rule does not apply to tests";
    if (typeof result === "string") {
      if (!earlier && (explains || result === UNDECIDED)) judged.push({ match, result });
    } else if (!earlier) {
      const entry = { match, result };
      reported.set(place, entry);
      judged.push(entry);
    } else if (result.isTraced) Object.assign(earlier, { match, result });
  }
  return judged;
}

function isInlineTest({ readsTests }: Rule, hit: Hit): boolean {
  const node = readsTests ? undefined : hit.side.facts?.tree.nodeAt(hit);
  return node !== undefined && isInInlineTest(node);
}
