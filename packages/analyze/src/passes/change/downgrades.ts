import type { FileChange, Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { dependenciesIn, isManifest } from "@ocrl/workspace";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES, type ChangeMessages } from "../../locales/change.ts";
import { type ChangeCandidate, evidenceAt } from "./evidence.ts";

/** A version may stand this many lines below its dependency's name. */
const MAX_DISTANCE = 5;

/** Dependencies that a manifest now asks for in an older version. */
export async function downgrades({ files, project }: Change): Promise<ChangeCandidate[]> {
  const manifests = files.filter(({ path, removed, added }) => isManifest(path) && removed.size > 0 && added.size > 0);
  const say = CHANGE_MESSAGES[project.settings.language];
  return (await Promise.all(manifests.map((file) => downgradesIn(file, say)))).flat();
}

async function downgradesIn(
  { path, before, after, added, removed }: FileChange,
  say: ChangeMessages,
): Promise<ChangeCandidate[]> {
  const pinnedIn = async (source: Source) =>
    (await dependenciesIn(source)).flatMap(({ name, version }) => (version ? { name, version } : []));
  const earlier = groupBy(await pinnedIn(before), ({ name }) => name.toLowerCase());
  return (await pinnedIn(after)).flatMap(({ name, version }) => {
    const olds = earlier.get(name.toLowerCase()) ?? [];
    const [old] = olds;
    if (!old || !olds.every((other) => isOlder(version, other.version))) return [];
    const [line, oldLine] = [
      lineOf(name, version, after, added),
      lineOf(old.name, old.version, before, removed.keys()),
    ];
    if (!line || !oldLine) return [];
    const evidence = [{ ...evidenceAt(before, oldLine), removed: true }];
    const words = say.downgrade(name, old.version, version);
    return { rule: "dependency-downgrade", path, line, severity: "info", ...words, evidence };
  });
}

/** Of the changed lines that hold the version, the one nearest below the name. Parsers keep no positions. */
function lineOf(name: string, version: string, { lines }: Source, changed: Iterable<number>): number | undefined {
  const holders = [...changed].filter((line) => lines[line - 1]?.includes(version));
  for (let distance = 0; distance <= MAX_DISTANCE; distance++) {
    const line = holders.find((one) => lines[one - 1 - distance]?.includes(name));
    if (line) return line;
  }
  return undefined;
}

/** Compares as far as both go, since `1` for `1.4.2` only loosens a pin. Not every ecosystem follows semver. */
function isOlder(version: string, other: string): boolean {
  const [left, right] = [numbersOf(version), numbersOf(other)];
  const index = left.findIndex((number, at) => at < right.length && number !== right[at]);
  return index >= 0 && (left[index] as number) < (right[index] as number);
}

/** The dotted numbers, and then the time in one of Go's pseudo-versions. */
function numbersOf(version: string): number[] {
  const dotted = /^\d+(\.\d+)*/.exec(version)?.[0].split(".") ?? [];
  return [...dotted, ...(/\b\d{14}\b/.exec(version) ?? [])].map(Number);
}
