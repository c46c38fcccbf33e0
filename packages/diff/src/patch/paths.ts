const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LEADING_QUOTED = new RegExp(`^${QUOTED}`, "s");
const QUOTED_PAIR = new RegExp(`^(?:(${QUOTED}) (${QUOTED}|[^"]+)|([^"]+) (${QUOTED}))$`, "s");
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Undoes git's C-style quoting, in which octal escapes are the bytes of UTF-8. */
export function unquote(name: string): string {
  if (!/^".*"$/s.test(name)) return name;
  return name.slice(1, -1).replace(/(?:\\[0-3][0-7]{2})+|\\(.)/gs, (escapes, letter?: string) => {
    if (letter) return ESCAPES[letter] ?? letter;
    const bytes = escapes.split("\\").slice(1);
    return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}

/** The name after `--- ` or `+++ `, without the tab and time that may follow it. git ends a name with spaces in a tab. */
export function markedName(text: string): string {
  return unquote(
    LEADING_QUOTED.exec(text)?.[0] ?? (text.includes("\t") ? text.slice(0, text.indexOf("\t")) : text.trimEnd()),
  );
}

/** The two names after `diff --git `. Spaces are not quoted, so the split is where the same path stands twice. */
export function splitNames(text: string): [string, string] | undefined {
  if (text.includes('"')) {
    const [left, right] = QUOTED_PAIR.exec(text.trimEnd())?.slice(1).filter(Boolean) ?? [];
    return left && right ? [unquote(left), unquote(right)] : undefined;
  }
  const splitsOf = (names: string): [string, string][] =>
    [...names.matchAll(/ /g)].map(({ index }) => [names.slice(0, index), names.slice(index + 1)]);
  // Spaces at the end are an editor's, unless both names have them.
  const trimmed = splitsOf(text.trimEnd());
  const splits = [...splitsOf(text), ...trimmed];
  return (
    splits.find(([left, right]) => left === right) ??
    splits.find(([left, right]) => withoutTop(left) === withoutTop(right)) ??
    trimmed.find(([, right]) => right.startsWith("b/"))
  );
}

/** The path that the names of the two sides stand for: the end they share, whatever prefixes come before it. */
export function sharedPath(oldName: string, newName: string): string {
  const [oldParts, newParts] = [oldName.split("/"), newName.split("/")];
  let shared = 0;
  while (shared < newParts.length && oldParts.at(-1 - shared) === newParts.at(-1 - shared)) shared++;
  if (shared > 0) return fromRoot(newParts.slice(-shared).join("/"));
  return fromRoot(/^(a\/|\/dev\/null$)/.test(oldName) ? newName.replace(/^b\//, "") : newName);
}

export function withoutTop(name: string): string {
  return name.slice(name.indexOf("/") + 1);
}

function fromRoot(name: string): string {
  return name.replace(/^(?:\.?\/)+/, "");
}
