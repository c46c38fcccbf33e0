import { matchAt, type Secret, valueIn } from "./secret.ts";

const ARMOUR = /-----(BEGIN|END) (?:[A-Z0-9]{2,12} ){0,2}PRIVATE KEY(?: BLOCK)?-----/g;
/** Base64, or what stands between its lines: escapes, quotes, concatenation, comment marks and PEM headers. */
const PIECE =
  /\\{1,8}[rn]|(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*|(?:\+|\/\/+)(?=[\s"'])|(?<base64>[A-Za-z0-9+/=]+)|[\s"'`,\\#*>]/y;
const LAST_LINES = /^[ \t"']*(?<base64>[A-Za-z0-9+/=]+)(?:\\n)?["' +,]{0,80}\r?$/d;
const SHORTEST_LINE = 32;
const KEY = { rule: "private-key", label: "PEM", certainty: "certain" } as const;

/** "-----BEGIN " in base64, at each of the three offsets that it can have in the encoded text. */
const ENCODED_ARMOUR = /LS0tLS1CRUdJTi|0tLS0tQkVHSU4g|tLS0tLUJFR0lOI/g;
const BASE64 = /[A-Za-z0-9+/]/;
const BASE64_LINE = /(?<value>[A-Za-z0-9+/]+={0,2})(?<next>\r?\n[ \t]*(?=[A-Za-z0-9+/]{1,76}={0,2}\r?(?:\n|$)))?/dy;
/** A line of the width that OpenSSL or OpenSSH gives a key's body, or the edge of any block. */
const BODY_LINE =
  /^[ \t"']{0,80}(?<value>[A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70})(?:\\n)?["' +,]{0,8}\r?$|-----(?<armour>(?:BEGIN|END) [A-Z0-9 ]{1,40})-----/dgm;

/** One secret for each line of a key's body. */
export function findPrivateKeys(text: string): Secret[] {
  return [...findArmoured(text), ...findEncoded(text), ...findStrayLines(text)];
}

/** A hunk may show only a key's first lines, or only its last. */
function findArmoured(text: string): Secret[] {
  let isOpen = false;
  return [...text.matchAll(ARMOUR)].flatMap(({ 0: armour, 1: edge, index }) => {
    const body = edge === "BEGIN" ? bodyAfter(text, index + armour.length) : isOpen ? [] : bodyBefore(text, index);
    isOpen = edge === "BEGIN";
    if (!body.some(([start, end]) => end - start >= SHORTEST_LINE)) return [];
    return body.map(([start, end]): Secret => ({ ...KEY, start, end }));
  });
}

function bodyAfter(text: string, offset: number): [number, number][] {
  const body: [number, number][] = [];
  PIECE.lastIndex = offset;
  for (let piece = PIECE.exec(text); piece; piece = PIECE.exec(text)) {
    if (!piece.groups?.base64) continue;
    // Only the last line is short; a PGP checksum, which starts with "=", may follow it.
    const [start, end] = body.at(-1) ?? [0, SHORTEST_LINE];
    if (end - start < SHORTEST_LINE && !piece[0].startsWith("=")) break;
    body.push([piece.index, PIECE.lastIndex]);
  }
  return body;
}

function bodyBefore(text: string, offset: number): [number, number][] {
  const body: [number, number][] = [];
  for (let end = text.lastIndexOf("\n", offset); end > 0; ) {
    const start = text.lastIndexOf("\n", end - 1) + 1;
    const [from, to] = LAST_LINES.exec(text.slice(start, end))?.indices?.groups?.base64 ?? [0, 0];
    if (to - from < (body.length === 0 ? 1 : SHORTEST_LINE)) break;
    body.unshift([start + from, start + to]);
    end = start - 1;
  }
  return body;
}

/** A key, or a file that holds one, in base64: as Kubernetes and CI variables want it, on one line or wrapped. */
function findEncoded(text: string): Secret[] {
  const found: Secret[] = [];
  let done = 0;
  for (const { index } of text.matchAll(ENCODED_ARMOUR)) {
    if (index < done) continue;
    let start = index;
    while (start > done && BASE64.test(text.charAt(start - 1))) start--;
    const lines: Secret[] = [];
    for (let line = matchAt(BASE64_LINE, text, start); line; ) {
      lines.push({ ...KEY, ...valueIn(line) });
      done = BASE64_LINE.lastIndex;
      line = line.groups?.next && line[0].length >= SHORTEST_LINE ? matchAt(BASE64_LINE, text, done) : undefined;
    }
    const encoded = lines.map((line) => text.slice(line.start, line.end)).join("");
    if (findArmoured(Buffer.from(encoded, "base64").toString("latin1")).length === 0) continue;
    for (const line of lines) found.push(line);
  }
  return found;
}

/** A patch may show lines from the middle of a key and neither of its ends. */
function findStrayLines(text: string): Secret[] {
  let isPublic = false;
  return [...text.matchAll(BODY_LINE)].flatMap((match): Secret[] => {
    const { armour } = match.groups ?? {};
    if (armour) isPublic = armour.startsWith("BEGIN") && !armour.includes("PRIVATE");
    const isDigest = !/[G-Z]/.test(match[0]) || !/[g-z]/.test(match[0]);
    return armour || isPublic || isDigest ? [] : [{ ...KEY, certainty: "doubtful", ...valueIn(match) }];
  });
}
