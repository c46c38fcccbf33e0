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

/** Throws when the expression is invalid. */
export type RegexEngine = (source: string) => Regex;

/** For a team's rules: time is linear in the text, whatever the expression. */
export async function loadLinearEngine(): Promise<RegexEngine> {
  const { RE2JS } = await import("re2js");
  return remembering((source) => {
    const regex = RE2JS.compile(source);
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
  });
}

/** For the built-in rules, whose hundreds of expressions would take RE2 longer to compile than a review may last. */
export const nativeEngine: RegexEngine = remembering((source) => {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  const regex = new RegExp(source.slice(prefix.length), `dg${flags}`);
  return {
    test: (text) => text.search(regex) >= 0,
    matches(text) {
      const found: RegexMatch[] = [];
      regex.lastIndex = 0;
      for (let match = regex.exec(text); match; match = regex.exec(text)) {
        const entries = Object.entries({ ...match.indices, ...match.indices?.groups }) as [string, unknown][];
        const groups = entries.flatMap(([key, pair]) =>
          Array.isArray(pair) ? [[key, { start: pair[0], end: pair[1] }]] : [],
        );
        found.push({ start: match.index, end: regex.lastIndex, groups: Object.fromEntries(groups) });
        if (match[0] === "") regex.lastIndex++;
      }
      return found;
    },
  };
});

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

function remembering(engine: RegexEngine): RegexEngine {
  const compiled = new Map<string, Regex>();
  return (source) => {
    const regex = compiled.get(source) ?? engine(source);
    compiled.set(source, regex);
    return regex;
  };
}
