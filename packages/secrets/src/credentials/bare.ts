import { matchAt, type Span } from "../secret.ts";
import { isCode, isInterpolated } from "./expressions.ts";
import type { FileKind } from "./files.ts";
import { enclosingQuote } from "./literals.ts";
import { looksRandom } from "./randomness.ts";

/** A longer word is judged by its start. */
const BARE = /(?!["']|`\w{1,40}\s)\S{1,200}/y;
const WHOLE_WORD = /\S{1,8192}/y;
const REST_OF_LINE = /(?:[ \t]{1,8}[^\s#;][^\s]{0,200}){1,40}/y;
const TOKEN = /[\w+/=@#$%^&*!~-]{12,400}(?=[,.]?(?:\s|$)|[;<"'`])/y;

/** A value with no quotes of its own: in settings, in a connection string, or anywhere if it is plainly no code. */
export function bareValueAt(
  text: string,
  start: number,
  link: string,
  before: string,
  file: FileKind,
): (Span & { isSure: boolean }) | undefined {
  const [word = ""] = matchAt(BARE, text, start) ?? [];
  const quote = enclosingQuote(text, start);
  const isQuery = /[?&;]$/.test(before) && link === "=" && before.includes("?");
  const partOf = (whole: string): string => (quote || isQuery ? upToEndOfPart(whole, quote, isQuery) : whole);
  const value = partOf(word);
  if (value === "" || isCode(value) || isInterpolated(value)) return undefined;
  if (quote ? link === "=" : file.takesBareValues) {
    const end = start + (value === word ? partOf(matchAt(WHOLE_WORD, text, start)?.[0] ?? "") : value).length;
    const startsLine = /^\s*(?:- |export )?$/.test(before);
    const rest = startsLine && !quote && file.runsOn?.test(link) ? matchAt(REST_OF_LINE, text, end) : undefined;
    const isSentence = !rest && !link.includes("=") && /^ \w/.test(text.slice(end, end + 2)) && link.includes(":");
    return { start, end: end + (rest?.[0].length ?? 0), isSure: !isSentence };
  }
  const [token = ""] = matchAt(TOKEN, text, start) ?? [];
  const isPlainlyData = looksRandom(token) && (token.match(/\d[a-z]/gi)?.length ?? 0) >= 2;
  return isPlainlyData ? { start, end: start + token.length, isSure: false } : undefined;
}

/** One part of a connection string or a query ends at its separator, or with the string. */
function upToEndOfPart(word: string, quote: string | undefined, isQuery: boolean): string {
  for (const { 0: mark, index } of word.matchAll(/\\.|[;&)"'`]/g)) {
    const isEnd = mark === quote || /;|\\[nr"]/.test(mark) || (isQuery && /^[&)]/.test(mark));
    if (isEnd) return word.slice(0, index);
  }
  return word;
}
