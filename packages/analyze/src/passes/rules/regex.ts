import type { Extent } from "@ocrl/code";
import type { Regexes } from "@ocrl/contracts";

export interface RegexMatch extends Extent {
  /** By name and by number. */
  groups: Record<string, Extent>;
}

export interface Regex {
  test(text: string): boolean;
  matches(text: string): RegexMatch[];
}

const NOT_LOADED = new Error("The regex engine is not loaded.");
const compiled = new Map<string, Regex>();
let engine: typeof import("re2js") | undefined;

/**
 * Runs work that may call `regexOf`. Most reviews never reach a regex, so the engine is loaded when one does, and the
 * work then starts again: it must have no effect but its result.
 */
export async function withRegexes<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error !== NOT_LOADED) throw error;
    await loadRegexEngine();
    return work();
  }
}

export async function loadRegexEngine(): Promise<void> {
  engine ??= await import("re2js");
}

/** Its time is linear in the text, whatever the expression. Throws when the expression is invalid. */
export function regexOf(source: string): Regex {
  const regex = compiled.get(source) ?? compile(source);
  compiled.set(source, regex);
  return regex;
}

export function sourcesOf(regexes: Regexes | undefined): string[] {
  return typeof regexes === "string" ? [regexes] : (regexes ?? []).flatMap(sourcesOf);
}

export function holdsCapture(regexes: Regexes): boolean {
  return sourcesOf(regexes).some((source) => /\$\w/.test(source));
}

/** An expression for this very code, however it is spaced. */
export function literally(code: string): string {
  return code
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s*");
}

function compile(source: string): Regex {
  if (!engine) throw NOT_LOADED;
  const regex = engine.RE2JS.compile(source);
  const numbers = Array.from({ length: regex.groupCount() }, (_, index) => index + 1);
  const keys = [...numbers, ...Object.keys(regex.namedGroups())];
  return {
    test: (text) => regex.test(text),
    matches(text) {
      // `test` is several times faster than `find`, and most lines do not match.
      if (!regex.test(text)) return [];
      const found: RegexMatch[] = [];
      for (const matcher = regex.matcher(text); matcher.find(); ) {
        const groups = keys.map((key) => [key, { start: matcher.start(key), end: matcher.end(key) }] as const);
        const taken = groups.filter(([, { start }]) => start >= 0);
        found.push({ start: matcher.start(), end: matcher.end(), groups: Object.fromEntries(taken) });
      }
      return found;
    },
  };
}
