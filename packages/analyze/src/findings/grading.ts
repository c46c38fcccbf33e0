import type { FileChange } from "@ocrl/code";
import { globMatcher, type Settings } from "@ocrl/config";
import { originOf, type RuleOverride, SEVERITIES } from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import { regrader } from "./overrides.ts";

export type Grade = RuleOverride["severity"];

const GRADES: readonly Grade[] = [...SEVERITIES, "off"];

export function isMilder(grade: Grade, than: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(than);
}

export function graver(a: Grade, b: Grade): Grade {
  return isMilder(a, b) ? b : a;
}

/** Returns a function that grades a candidate under some settings. A move into a spared path spares nothing yet. */
export function graderOf(settings: Settings, files: readonly FileChange[]): (candidate: Candidate) => Grade {
  const regrade = regrader(settings.overrides);
  const isIgnored = ignoredUnder(settings, files);
  const entries = new Map(files.map(({ entry }) => [entry.path, entry]));
  return (candidate) => {
    const { path, commit } = candidate;
    const entry = entries.get(path);
    const wasLeftOut = entry ? entry.skipped === "ignored" : commit !== undefined;
    if (entry?.skipped === "excluded" || (wasLeftOut && isIgnored(path))) return "off";
    return graver(regrade(candidate), regrade({ ...candidate, path: entry ? originOf(entry) : path }));
  };
}

/** Returns a function that says whether some settings ignore a changed file, where it is and where it was. */
export function ignoredUnder(settings: Settings, files: readonly FileChange[]): (path: string) => boolean {
  const matches = globMatcher(settings.ignore_patterns);
  const origins = new Map(files.map(({ entry }) => [entry.path, originOf(entry)]));
  return (path) => matches(path) && matches(origins.get(path) ?? path);
}
