import { matchAt, type Span } from "../secret.ts";

const MAX_LENGTH = 8192;
const MAX_LOOK_BACK = 400;
const WRAPPER = String.raw`(?:\[\]byte|String::from|Buffer\.from|new String|Secret(?:Str)?|Some|Ok)\(`;
const OPENER = new RegExp(
  String.raw`(?:(?:${WRAPPER}|\()\s{0,40})?(?:(?:[bru]|[bf]r|r[bf#]|[fL@$])(?!\x60))?(?<escapes>\\{0,7})(?<quote>(?<triple>"""|''')(?=.{1,600}?\k<triple>)|["'\x60]|&quot;)`,
  "y",
);
/** What may follow a quote that does not end its string: SQL, YAML and C# double it, and a shell splices it in. */
const SPLICE = /(?<=(["']))\1|(?<=')(?:\\''|"'"')/y;
/** Where quotes are doubled, a backslash before them escapes nothing. */
const DOUBLED = /(["'])\1[^\s,;)\]}]/y;
const CONCATENATION = /^\s{0,9}[+.]\s{0,9}[\w$.[\]()]{1,80}\s{0,9}[+.]\s{0,9}$/;

/** The inside of the string literal that starts at an offset. Its quotes may be escaped, as in a string within a string. */
export function literalAt(text: string, offset: number): Span | undefined {
  const opener = matchAt(OPENER, text, offset);
  if (!opener) return undefined;
  const { escapes = "", quote = "" } = opener.groups ?? {};
  const start = offset + opener[0].length;
  const end = endOf(text, start, quote, escapes.length);
  if (end === undefined) return undefined;
  // In `"password='" + typed + "'"` and `ask("Password: ")`, a quote ends the string that holds the name.
  const value = text.slice(start, end);
  const outer = enclosingQuote(text, offset);
  const isCode =
    outer === quote && escapes === "" ? /^\W/.test(value) : outer !== undefined && value.startsWith(escapes + outer);
  return isCode || CONCATENATION.test(value) ? undefined : { start, end };
}

/** The quote of the string that is open at an offset, as far as the start of its line tells. */
export function enclosingQuote(text: string, offset: number): string | undefined {
  const lead = lineBefore(text, offset, MAX_LOOK_BACK);
  if (lead.length === MAX_LOOK_BACK) return undefined;
  let open: string | undefined;
  // An apostrophe and a Rust lifetime open nothing.
  for (const { 0: mark, index } of lead.matchAll(/\\.|["'`]/g)) {
    if (mark === open) open = undefined;
    else if (!open && mark.length === 1 && !(mark === "'" && /\w\w$|[&I]$/.test(lead.slice(0, index).slice(-2))))
      open = mark;
  }
  return open;
}

/** The text from the start of the line to an offset, or its last `most` characters. */
export function lineBefore(text: string, offset: number, most: number): string {
  const lead = text.slice(Math.max(offset - most, 0), offset);
  return lead.slice(lead.lastIndexOf("\n") + 1);
}

function endOf(text: string, start: number, quote: string, escapes: number): number | undefined {
  let [backslashes, lastQuote] = [0, undefined as number | undefined];
  for (let at = start; at < Math.min(text.length, start + MAX_LENGTH) && text[at] !== "\n"; at++) {
    if (text.startsWith(quote, at)) {
      // Each level of nesting doubles the backslashes of the value.
      if (backslashes % (2 * escapes + 2) === escapes) {
        const splice = escapes === 0 && quote.length === 1 && matchAt(SPLICE, text, at + 1);
        if (!splice) return at - escapes;
        lastQuote = at;
        at += splice[0].length;
      } else if (escapes === 0) lastQuote = matchAt(DOUBLED, text, at) ? ++at : at;
    }
    backslashes = text[at] === "\\" ? backslashes + 1 : 0;
  }
  // A raw string may end in a backslash.
  return lastQuote;
}
