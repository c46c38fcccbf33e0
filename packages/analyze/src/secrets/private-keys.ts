import type { Secret } from "./secret.ts";

const ARMOUR = /-----(BEGIN|END) (?:[A-Z0-9]{2,12} ){0,2}PRIVATE KEY(?: BLOCK)?-----/g;
/** Base64, or what stands between its lines: escapes, quotes, concatenation, comment marks and PEM headers. */
const PIECE =
  /\\+[rn]|(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*|(?:\+|\/\/+)(?=[\s"'])|(?<base64>[A-Za-z0-9+/=]+)|[\s"'`,\\#*>]/y;
const LAST_LINES = /^[ \t"']*(?<base64>[A-Za-z0-9+/=]+)(?:\\n)?["' +,]*\r?$/d;
const SHORTEST_LINE = 32;

/** One secret for each line of a key's body. A hunk may show only a key's first lines, or only its last. */
export function findPrivateKeys(text: string): Secret[] {
  let isOpen = false;
  return [...text.matchAll(ARMOUR)].flatMap(({ 0: armour, 1: edge, index }) => {
    const body = edge === "BEGIN" ? bodyAfter(text, index + armour.length) : isOpen ? [] : bodyBefore(text, index);
    isOpen = edge === "BEGIN";
    if (!body.some(([start, end]) => end - start >= SHORTEST_LINE)) return [];
    return body.map(([start, end]): Secret => ({ rule: "private-key", label: "PEM", start, end }));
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
