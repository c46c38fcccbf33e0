import { groupBy, squeezed } from "@ocrl/contracts";
import type { Anchored } from "./anchor.ts";
import { isMilder } from "./grading.ts";

/** One file's candidates, with each problem once. Of two that say the same, the graver stands, or else the earlier. */
export function withoutDuplicates(candidates: readonly Anchored[]): Anchored[] {
  const byLine = groupBy(candidates, ({ line }) => line);
  return [...byLine.values()].flatMap((onLine) => {
    const others = oncePerRule(onLine.filter(({ pass }) => pass !== "inspect"));
    const inspected = groupBy(
      onLine.filter(({ pass }) => pass === "inspect"),
      ({ message }) => squeezed(message),
    );
    const own = [...inspected.values()].flatMap((same) => same.slice(0, 1));
    const kept = others.filter((other) => {
      const repeat = repeatOf(other, own);
      if (!repeat) return true;
      if (isMilder(other.severity, repeat.severity)) return false;
      own.splice(own.indexOf(repeat), 1);
      return true;
    });
    return [...kept, ...own];
  });
}

/** A rule speaks once of a line. A scored guess counts only on a line that nothing else has. */
function oncePerRule(candidates: readonly Anchored[]): Anchored[] {
  const rules = new Set<string>();
  return candidates.filter(({ rule, score }) => {
    const isNew = score === undefined ? !rules.has(rule) : rules.size === 0;
    if (isNew) rules.add(rule);
    return isNew;
  });
}

/**
 * A model words a problem in its own way, so the finding on the same line that shares the most words is taken for the
 * same one. A mere note, which would not hold a reader's attention, must share some.
 */
function repeatOf(other: Anchored, inspected: readonly Anchored[]): Anchored | undefined {
  if (inspected.length === 0) return undefined;
  const known = wordsOf(`${other.rule} ${other.message} ${other.why ?? ""}`);
  const [best] = inspected
    .map((candidate) => ({ candidate, shared: [...wordsOf(candidate.message)].filter((word) => known.has(word)) }))
    .sort((a, b) => b.shared.length - a.shared.length);
  return best && (best.shared.length > 0 || other.severity !== "info") ? best.candidate : undefined;
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[a-z]{5,}|sql|\p{Script=Han}{2}/gu));
}
