import { findCredentials } from "./credentials.ts";
import { findPrivateKeys } from "./private-keys.ts";
import type { Secret } from "./secret.ts";
import { loadTokenFinder } from "./tokens.ts";

/** The secrets of a text, in order and apart. None spans lines. */
export type Scan = (text: string, path: string) => Secret[];

export async function loadScan(): Promise<Scan> {
  const findTokens = await loadTokenFinder();
  return (text, path) => apart([...findPrivateKeys(text), ...findTokens(text, path), ...findCredentials(text, path)]);
}

/** Secrets that overlap become one, described by the one that was found first. */
function apart(found: Secret[]): Secret[] {
  const merged: (Secret & { rank: number })[] = [];
  for (const secret of found.map((one, rank) => ({ ...one, rank })).sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else
      Object.assign(last, secret.rank < last.rank && secret, {
        start: last.start,
        end: Math.max(last.end, secret.end),
      });
  }
  return merged;
}
