import { extname } from "node:path/posix";
import { type Source, wordsOf } from "@ocrl/code";
import { groupBy, sharedEnds } from "@ocrl/contracts";
import { nearestFirst } from "@ocrl/workspace";
import type { Change } from "../../../change.ts";
import type { KeyMessages } from "../../../locales/keys.ts";
import { evidenceAt } from "../evidence.ts";
import type { Found } from "../graded.ts";
import { pattern } from "./lost-key.ts";
import { isCodeLine, matchesIn, mayRead, sourcesWith } from "./readers.ts";

const NAME = String.raw`["']([A-Za-z][\w.:-]{5,60})["']`;
const QUOTED = new RegExp(NAME, "g");
/** A string that is compared, or that is looked up. */
const SOUGHT = new RegExp(
  String.raw`(?:[!=]= ?|\b(?:case|when) |\.(?:get|has|includes|contains|containsKey|equals|getItem)\()${NAME}|${NAME}(?: ?[!=]=| in |\.equals\()|[\w)\]]\[${NAME}\](?! ?=[^=])`,
  "g",
);
const MIN_USES = 5;
/** The right spelling is looked for in the changed files and in this many beside them. */
const NEARBY_FILES = 40;

/** New strings that match nothing in the repository, and are one slip away from one that it uses all over. */
export async function misspeltStrings(change: Change, say: KeyMessages): Promise<Found[]> {
  const { files, codebase } = change;
  const readers = files.filter(({ path, after }) => mayRead(path) && after.language);
  const sought = readers.flatMap(({ path, added, before, after }) =>
    [...added].flatMap((line) => {
      const text = after.lines[line - 1] ?? "";
      const names = isCodeLine(text)
        ? [...text.matchAll(SOUGHT)].map(([, ...groups]) => groups.find(Boolean) ?? "")
        : [];
      return names
        .filter((name) => wordsOf(name).length > 1 && !holds(before, name))
        .map((name) => ({ path, line, name }));
    }),
  );
  if (sought.length === 0) return [];

  const origins = sought.map(({ path }) => path);
  const extensions = new Set(origins.map(extname));
  const nearby = nearestFirst(
    (await codebase.listing()).filter((path) => extensions.has(extname(path)) && mayRead(path)),
    origins,
  );
  const near = await codebase.read([
    ...new Set([...readers.map(({ path }) => path), ...nearby.slice(0, NEARBY_FILES)]),
  ]);
  const known = groupBy(
    new Set(near.flatMap(({ text }) => [...text.matchAll(QUOTED)].map(([, name = ""]) => name))),
    ({ length }) => length,
  );
  const suspects = sought.flatMap((one) => {
    const alike = [-1, 0, 1].flatMap((step) => known.get(one.name.length + step) ?? []);
    return alike.filter((other) => isSlipOf(one.name, other)).map((meant) => ({ ...one, meant }));
  });

  const sources = await sourcesWith(
    suspects.flatMap(({ name, meant }) => [name, meant]),
    origins,
    () => true,
    change,
  );
  const strings = groupBy(
    sources.flatMap((source) => matchesIn(source, QUOTED).map(({ line, match }) => ({ source, line, name: match[1] }))),
    ({ name }) => name,
  );
  return suspects.flatMap(({ path, line, name, meant }) => {
    const uses = strings.get(meant) ?? [];
    const isAlone = strings.get(name)?.length === 1 && sources.filter((source) => holds(source, name)).length === 1;
    // A line that names both spellings knows of the difference.
    const isAware = uses.some((use) => use.source.path === path && use.line === line);
    if (!isAlone || isAware || uses.length < MIN_USES) return [];
    const evidence = uses.map((use) => evidenceAt(use.source, use.line));
    return { rule: "misspelt-string", path, line, ...say.misspelt(name, meant, uses.length), evidence };
  });
}

function holds({ text }: Source, name: string): boolean {
  return text.includes(name) && pattern`(?<![\w-])${name}(?![\w-])`.test(text);
}

/** A letter more, less, changed or swapped, or another case. Numbers, plurals and short words differ on purpose. */
function isSlipOf(written: string, meant: string): boolean {
  if (written === meant) return false;
  // The names of HTTP headers have no case.
  if (written.toLowerCase() === meant.toLowerCase()) return !written.includes("-");
  const [head, tail] = sharedEnds(written, meant);
  const [own = "", other = ""] = [written, meant].map((text) => text.slice(head, text.length - tail));
  const isSwap = own.length === 2 && own === [...other].reverse().join("");
  if (!isSwap && (own.length > 1 || other.length > 1 || /[^a-z]/i.test(own + other))) return false;
  const [words, meantWords] = [wordsOf(written), wordsOf(meant)];
  const index = meantWords.findIndex((word, at) => word !== words[at]);
  const [word = "", meantWord = ""] = [words[index], meantWords[index]];
  return meantWord.length >= 4 && word !== `${meantWord}s` && meantWord !== `${word}s`;
}
