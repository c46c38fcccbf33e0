// Related code that is found by its words: in languages with no grammar, and behind receivers of an unknown type.
import { functionAt, isTest } from "@ocrl/code";
import type { Change } from "../../../change.ts";
import { type Listing, linesShown } from "./listing.ts";
import { isDistinctive, type Mention, mentionsOf, type Name, namesIn, wordsOf } from "./names.ts";
import { MAX_DEFINITION_LINES, type Related, WORTH } from "./related.ts";
import { functionAround, linesIn } from "./structure.ts";

const MOST = { definitions: 2, leftBehind: 6, mentions: 3, unknown: 12 };
/** A name that stands in more places than this is part of the project's vocabulary. */
const RARE = 12;

/** What the repository says of the change's names beyond what is `resolved`, and the names that it has nowhere else. */
export async function mentionedIn(
  listings: readonly Listing[],
  resolved: readonly Related[],
  change: Change,
): Promise<{ related: Related[]; unknown: string[] }> {
  const names = namesIn(listings);
  const { mentions, isWhole } = await mentionsOf(names, change);
  const shown = linesShown(listings);
  const changed = new Set(change.files.map(({ after }) => after));
  const [defined, called] = [
    new Set(resolved.map(({ defines }) => defines)),
    new Set(resolved.map(({ calls }) => calls)),
  ];

  const related = names.flatMap((name): Related[] => {
    const all = mentions.get(name.word) ?? [];
    const hidden = all.filter(({ source, line }) => !shown.get(source)?.has(line));
    if (name.added === 0 && name.removed > 0) return leftBehindBy(name, hidden);
    // Another request's file can be edited without this request being asked again.
    const settled = hidden.filter(({ source }) => shown.has(source) || !changed.has(source));
    const worth = name.isEdited && !called.has(name.word) ? WORTH.caller : WORTH.mention * (name.removed > 0 ? 0.5 : 1);
    return [
      ...declarationOf(name),
      ...(name.isCalled && !defined.has(name.word) ? definitionsOf(name, all) : []),
      ...(all.length <= RARE ? linesOf(settled, MOST.mentions, worth) : []),
    ];
  });
  const unknown = names.filter(
    ({ word, removed, isEdited }) => isWhole && removed === 0 && !isEdited && mentions.get(word)?.length === 1,
  );
  return { related, unknown: unknown.slice(0, MOST.unknown).map(({ word }) => word) };
}

/** A name is imported or declared where its file first has it. */
function declarationOf(name: Name): Related[] {
  const { word, home, added, isCalled } = name;
  const [line] = added > 0 ? (wordsOf(home).get(word) ?? []) : [];
  if (line === undefined || functionAt(home, line)) return [];
  const isImport = home.facts?.imports.some(
    ({ node }) => node.start < home.offsetOf(line + 1) && node.end > home.offsetOf(line),
  );
  return isImport || isCalled || isDistinctive(name) ? [{ source: home, lines: [line], worth: WORTH.declaration }] : [];
}

function definitionsOf({ word, removed }: Name, mentions: readonly Mention[]): Related[] {
  const found = (mentions.length > 10 * RARE ? [] : mentions).flatMap(({ source, line }) => {
    // Parsing a file is slow, and a call mostly has a receiver or an assignment before it.
    const [before = ""] = source.lines[line - 1]?.split(word) ?? [];
    const around = /[.=(>]\s*$/.test(before.slice(-20)) ? undefined : functionAround(source, line);
    const isHead = around && (functionAt(source, line)?.name === word || (!source.isCode && around.first === line));
    return isHead ? { source, lines: linesIn(around).slice(0, MAX_DEFINITION_LINES) } : [];
  });
  const worth = (WORTH.definition * (removed > 0 ? 0.5 : 1)) / found.length;
  return found.length <= MOST.definitions ? found.map((each) => ({ ...each, worth })) : [];
}

/** Lines that still hold a name which the change removes. That matters most when its own file has it no more. */
function leftBehindBy({ word, home }: Name, mentions: readonly Mention[]): Related[] {
  if (mentions.length > 2 * RARE) return [];
  return linesOf(mentions, MOST.leftBehind, wordsOf(home).has(word) ? WORTH.leftBehind / 2 : WORTH.leftBehind);
}

function linesOf(mentions: readonly Mention[], most: number, worth: number): Related[] {
  return mentions
    .toSorted((a, b) => Number(isTest(a.source)) - Number(isTest(b.source)))
    .slice(0, most)
    .map(({ source, line }, rank) => ({ source, lines: [line], worth: worth / (rank + 1) }));
}
