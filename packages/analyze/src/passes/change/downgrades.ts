import { groupBy } from "@ocrl/contracts";
import type { Change } from "../../change.ts";
import { CHANGE_MESSAGES } from "../../locales/change.ts";
import { type Breakage, evidenceAt } from "./breakage.ts";
import { dependenciesIn, isManifest } from "./manifests.ts";

/** Dependencies that a manifest now asks for in an older version. */
export function downgrades({ files, project }: Change): Breakage[] {
  const say = CHANGE_MESSAGES[project.settings.language];
  return files
    .filter(({ path }) => isManifest(path))
    .flatMap((file) => {
      const removed = dependenciesIn(file.before).filter(({ line }) => file.removed.has(line));
      const earlier = groupBy(removed, ({ name }) => name.toLowerCase());
      return dependenciesIn(file.after).flatMap(({ name, version, line }): Breakage[] => {
        const olds = earlier.get(name.toLowerCase()) ?? [];
        const [old] = olds;
        if (!old || !file.added.has(line) || !olds.every((other) => isOlder(version, other.version))) return [];
        return [
          {
            rule: "dependency-downgrade",
            path: file.path,
            line,
            severity: "warning",
            confidence: 0.8,
            ...say.downgrade(name, old.version, version),
            evidence: [{ ...evidenceAt(file.before, old.line), removed: true }],
          },
        ];
      });
    });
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
