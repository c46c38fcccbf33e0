import { OcrlError } from "@ocrl/contracts";
import picomatch from "picomatch";
import { withinSeconds } from "./time-limit.ts";

const MAX_SECONDS = 1;

/**
 * Matches paths much as .gitignore does: a glob without a slash matches at any depth, a folder stands for all that it
 * holds, a leading `!` takes paths back, and the last glob that matches stands.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const isNegated = glob.startsWith("!");
    return { isNegated, matches: patternMatcher(isNegated ? glob.slice(1) : glob) };
  });
  // A list that starts by taking paths back starts from all of them.
  const otherwise = rules[0]?.isNegated ?? false;
  return (path) => {
    const rule = rules.findLast(({ matches }) => matches(path));
    return rule ? !rule.isNegated : otherwise;
  };
}

/** The glob that matches just this file or folder, whatever characters its name holds. */
export function globOf(path: string): string {
  const escaped = path.replace(/[\\*?[\]{}()|+"]/g, "\\$&");
  return /^[^!].*\/./s.test(path) ? escaped : `/${escaped}`;
}

function patternMatcher(glob: string): (path: string) => boolean {
  const body = glob.replace(/^\.?\//, "").replace(/\/$/, "");
  if (body === "" || body === ".") return () => true;
  const pattern = /\/./.test(glob) ? body : `**/${body}`;
  const isRisky = mayBacktrack(body);
  const words = isRisky ? [] : wordsIn(body);
  let compiled: picomatch.Matcher | undefined;
  // Compiling takes far longer than matching, and most globs meet no path that has their words.
  const matches = (path: string): boolean => {
    if (!words.every((choices) => choices.some((word) => path.includes(word)))) return false;
    compiled ??= picomatch([pattern, `${pattern}/**`], { dot: true, nonegate: true, noextglob: true, flags: "s" });
    return compiled(path);
  };
  if (!isRisky) return matches;
  return (path) =>
    withinSeconds(
      MAX_SECONDS,
      () => matches(path),
      () => new OcrlError(`The glob '${glob}' takes too long on ${path}.`, "Write it with fewer wildcards."),
    );
}

/**
 * A matching path holds one word of each list. A glob with more than wildcards and plain braces promises none, and
 * neither does a brace with a choice that has no word.
 */
function wordsIn(glob: string): string[][] {
  if (!/^(?:[\w.*?/-]|\{[\w.*/-]*(?:,[\w.*/-]*)+\})*$/.test(glob)) return [];
  const parts = glob.match(/\{.*?\}|\w+/g) ?? [];
  return parts.map((part) => part.split(",").map((choice) => /\w+/.exec(choice)?.[0] ?? ""));
}

/** The time to match grows with the path's length to the power of the wildcards, and doubles with each group. */
function mayBacktrack(glob: string): boolean {
  const count = (pattern: RegExp): number => glob.match(pattern)?.length ?? 0;
  return count(/(?<!\*)\*(?!\*)|[^/*]\*\*/g) > 3 || count(/\*\*/g) > 2 || count(/[{(]/g) > 3 || /[)}\]][*+]/.test(glob);
}
