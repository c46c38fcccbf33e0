import { countLeading } from "@ocrl/contracts";
import { findNamedCredentials } from "./credentials/named.ts";
import { findPlacedCredentials } from "./credentials/placed.ts";
import { findPrivateKeys } from "./private-keys.ts";
import type { Secret } from "./secret.ts";
import { findTokens } from "./tokens.ts";

const CERTAINTIES: Secret["certainty"][] = ["certain", "likely", "doubtful"];
const FINDERS = [findPrivateKeys, findTokens, findNamedCredentials, findPlacedCredentials];

/** The secrets of a text, in order and apart. None spans lines. `path` tells what kind of text it is. */
export function findSecrets(text: string, path: string): Secret[] {
  if (text.includes("\0")) return findAmongNuls(text, path);
  const found = FINDERS.flatMap((find) => find(text, path)).map((secret) => withoutEscape(secret, text));
  return merged(found.sort((a, b) => CERTAINTIES.indexOf(a.certainty) - CERTAINTIES.indexOf(b.certainty)));
}

/** The backslash of a `\"` that follows the value stays, so that masked JSON still parses. */
function withoutEscape(secret: Secret, text: string): Secret {
  let end = secret.end;
  while (text[secret.end] === '"' && end > secret.start + 1 && text[end - 1] === "\\") end--;
  return (secret.end - end) % 2 === 1 ? { ...secret, end: secret.end - 1 } : secret;
}

/** A NUL shows as nothing, so a secret with one after each letter is there to be read. PowerShell's `>>` writes such. */
function findAmongNuls(text: string, path: string): Secret[] {
  const lettersBeforeNul = Array.from(text.matchAll(/\0/g), ({ index }, earlier) => index - earlier);
  const offsetOf = (letter: number): number => letter + countLeading(lettersBeforeNul, (count) => count <= letter);
  return findSecrets(text.replaceAll("\0", ""), path).map((secret) => ({
    ...secret,
    start: offsetOf(secret.start),
    end: offsetOf(secret.end - 1) + 1,
  }));
}

/** Secrets that overlap become one, described by the one that comes first in the list. */
function merged(found: Secret[]): Secret[] {
  const apart: (Secret & { rank: number })[] = [];
  for (const secret of found.map((one, rank) => ({ ...one, rank })).sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (!last || secret.start >= last.end) apart.push(secret);
    else
      Object.assign(last, secret.rank < last.rank && secret, {
        start: last.start,
        end: Math.max(last.end, secret.end),
      });
  }
  return apart;
}
