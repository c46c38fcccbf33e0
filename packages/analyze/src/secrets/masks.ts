import { MASK } from "@ocrl/contracts";
import type { Secret } from "./secret.ts";

const TAIL = 8;

/** `secrets` must be in order and apart. */
export function maskAt(text: string, secrets: readonly Pick<Secret, "start" | "end">[]): string {
  const kept = secrets.map(({ start }, index) => text.slice(secrets[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(secrets.at(-1)?.end ?? 0)].join(MASK);
}

/**
 * Hides the values wherever they stand, in time linear in the text. A value that could be a word or a name is left to
 * be masked only where it was found, so that code which happens to hold the same word stays whole.
 */
export function maskerOf(values: Iterable<string>): (text: string) => string {
  const byTail = new Map<string, Set<string>>();
  const words = new Set<string>();
  for (const value of values) {
    if (/^[A-Za-z_-]{0,19}$/.test(value)) continue;
    const tail = value.slice(-TAIL);
    if (value.length < TAIL) words.add(value);
    else byTail.set(tail, (byTail.get(tail) ?? new Set()).add(value));
  }
  return (text) => {
    const places: { start: number; end: number }[] = [];
    for (let end = byTail.size > 0 ? text.length : 0; end >= TAIL; end--) {
      const values = byTail.get(text.slice(end - TAIL, end));
      const length = values
        ? Math.max(...[...values].map((value) => (text.endsWith(value, end) ? value.length : 0)))
        : 0;
      if (length === 0) continue;
      places.push({ start: end - length, end });
      end -= length - 1;
    }
    const masked = maskAt(text, places.reverse());
    return words.size === 0 ? masked : masked.replace(/[^\s"'`=:,;()<>]+/g, (word) => (words.has(word) ? MASK : word));
  };
}
