import { MASK } from "@ocrl/contracts";
import { looksRandom } from "./credentials/randomness.ts";
import { findSecrets } from "./scan.ts";
import type { Secret, Span } from "./secret.ts";

const TAIL = 8;
const WORD = /[^\s"'`=:,;()<>]+/g;

/** Masks a file's secrets, and any other mention of their values. */
export function maskText(text: string, path: string): string {
  const secrets = findSecrets(text, path);
  const values = secrets.map((secret) => ({ ...secret, value: text.slice(secret.start, secret.end) }));
  return maskAt(text, withoutOverlaps([...secrets, ...finderOf(values)(text)]));
}

/** Masks what a person wrote about a secret, where a password may stand with no name before it. */
export function maskProse(text: string): string {
  // A commit id, an address and a path look random too.
  const isReference = (word: string): boolean => /^\W?[\da-f]{7,40}\W?$|:\/\/|\/[\w-]{1,80}\.\w{1,5}\b/.test(word);
  return maskText(text, "prose.txt").replace(/\S{8,}/g, (word) =>
    !word.includes(MASK) && looksRandom(word) && /[a-z]/i.test(word) && !isReference(word) ? MASK : word,
  );
}

/** `spans` must be in order and apart. */
export function maskAt(text: string, spans: readonly Span[]): string {
  const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK);
}

/** The same characters, as spans that are in order and apart. */
export function withoutOverlaps(spans: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}

/**
 * Returns a function that finds the values wherever they stand, in time linear in the text. A value that could be a
 * word or a name is left out, so that code which happens to hold the same word stays whole.
 */
export function finderOf(secrets: Iterable<Pick<Secret, "certainty"> & { value: string }>): (text: string) => Span[] {
  const [long, short] = [new Set<string>(), new Set<string>()];
  const lengthsByTail = new Map<string, Set<number>>();
  for (const { value, certainty } of secrets) {
    if (!looksRandom(value) && (certainty === "doubtful" || /^[A-Za-z_-]{0,19}$/.test(value))) continue;
    (value.length < TAIL ? short : long).add(value);
    const tail = value.slice(-TAIL);
    lengthsByTail.set(tail, (lengthsByTail.get(tail) ?? new Set()).add(value.length));
  }
  // Spares a slice at nearly every offset.
  const pairAt = (text: string, end: number): number =>
    (text.charCodeAt(end - 2) * 251 + text.charCodeAt(end - 1)) & 0xffff;
  const isLastPair = new Uint8Array(long.size > 0 ? 0x10000 : 0);
  for (const value of long) isLastPair[pairAt(value, value.length)] = 1;

  return (text) => {
    const spans: Span[] = [];
    for (let end = long.size > 0 ? text.length : 0; end >= TAIL; end--) {
      const lengths = isLastPair[pairAt(text, end)] && lengthsByTail.get(text.slice(end - TAIL, end));
      if (!lengths) continue;
      const length = Math.max(
        0,
        ...[...lengths].filter((each) => each <= end && long.has(text.slice(end - each, end))),
      );
      if (length === 0) continue;
      spans.push({ start: end - length, end });
      end -= length - 1;
    }
    for (const { 0: word, index } of short.size > 0 ? text.matchAll(WORD) : []) {
      if (short.has(word)) spans.push({ start: index, end: index + word.length });
    }
    return withoutOverlaps(spans);
  };
}
