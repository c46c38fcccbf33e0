import { matchAt, type Secret, type Span, valueIn } from "../secret.ts";
import { isCode, isInterpolated } from "./expressions.ts";
import { type FileKind, kindOf } from "./files.ts";
import { enclosingQuote, lineBefore, literalAt } from "./literals.ts";
import { looksRandom } from "./randomness.ts";
import { certaintyOf } from "./values.ts";

const KEY_KINDS =
  "api|access|secret|private|auth|signing|encryption|hmac|jwt|aes|master|license|service|app|client|session|webhook";
/** The end of a name that means a credential, and what may follow that within the name. */
const NAME_END = new RegExp(
  String.raw`(?<word>pass(?:word|wd|phrase|code)?|pwd?|secret|token|credentials?|auth|(?:${KEY_KINDS})[_.-]?key(?:_base)?|key)(?:[_-]?(?:\d{1,2}|prod(?:uction)?|dev|staging|live|value|b(?:ase)?64|hex))?(?![a-z\d_])`,
  "gi",
);
/** These end other words too, so they count only as a word of their own, or after a known one. */
const SHORT_WORD = /^(?:pass|pw|auth|key)$/i;
const WORD_BEFORE = /(?:^|[^a-z]|db|admin|user|smtp|mail|ssh|root|store|require|master)$/i;
/** In a lexer, a compiler or `fetch`, these take ordinary words. */
const AMBIGUOUS = /^(?:token|credentials?|pass|pwd?|session.?key)$/i;
const ISSUED = /(?:api|access|auth|refresh|bearer|bot|admin|secret|hub|lab|slack|db|mail|smtp|root|user)[_.-]?$/i;

const TYPE = String.raw`(?:\[\d{0,4}\]|[ \t]{0,8}:[ \t]{0,8}&?[\w'\[\] .|?<>]{1,24}?| string)`;
const CLOSE = String.raw`(?:\\{0,7}["']|&quot;)?`;
/** The name gets nothing in `shown ? "password" : "text"`, in `Kind::Token => "t"` or in Vue's `:api-key="key"`. */
const NO_BINDING = /(?<!\?\s{0,8}["']|::|\s[:@[])$/;

/** What may stand between a name and its value. */
interface Link {
  pattern: RegExp;
  /** What must come before the name, for a plain word to be taken for a credential. */
  sureAfter?: RegExp;
  /** What the name must be, for the same. */
  sureName?: RegExp;
  /** The link means nothing unless this comes before the name. */
  onlyAfter?: RegExp;
  /** The value needs no quotes, in a file that allows that. */
  isBare?: boolean;
}

const link = (source: string, facts: Omit<Link, "pattern"> = {}): Link => ({
  pattern: new RegExp(source, "diy"),
  ...facts,
});

/** Most take the literal that follows; one with a group named `value` brings its own. */
const LINKS: Link[] = [
  link(String.raw`:(?![\d:?+])[-=]?(?<value>[^\s{}"']{3,512})\}`, { onlyAfter: /\$\{$/ }),
  link(String.raw`${TYPE}[ \t]{0,40}=\s{0,40}`, { sureAfter: NO_BINDING }),
  link(String.raw`${CLOSE}\]?[ \t]{0,40}(?::=|=>|[!=]==?|[?|]{0,2}=|<-|:)\s{0,40}`, { sureAfter: NO_BINDING }),
  link(String.raw`[ \t]{0,40}(?:[?:]?=|:)[ \t]{0,40}`, { sureAfter: NO_BINDING, isBare: true }),
  link(String.raw`:[ \t]{1,8}[|>][-+]?\r?\n[ \t]{1,40}(?<value>\S{3,4096})(?=\r?\n|$)`),
  link(String.raw`\.equals\(`),
  link(String.raw`\(`, { sureName: /(?:^|\.)(?:set|with)\w{0,40}$/i }),
  link(String.raw`(?<!\d)${CLOSE}\s{0,8},\s{0,20}(?:default\s?=\s?)?(?=.{1,600}?\s{0,20}\))`, {
    sureAfter: /(?:env|get|define|put|set|default|property|fetch)\w{0,12}\(\s{0,8}\\?["']$/i,
  }),
  link(String.raw`${CLOSE}[\])]?\s{0,20}(?:\|\||\?\?|\?:|or|\.unwrap_or\(|\.unwrap_or_else\(\|_\||\.orElse\()\s{0,20}`),
  link(String.raw`[ \t]{1,40}`, {
    onlyAfter: /(?:#define|^\s*(?:ENV|ARG|setx?|setenv))\s{1,8}$|\s--$|^\s*(?=$)/,
    sureAfter: /(?:#define|ENV|ARG|setx?|setenv)\s{1,8}$/,
    isBare: true,
  }),
  link(String.raw`(?: [^<>\n]{0,80})?>(?:<!\[CDATA\[)?(?<value>[^\n<]{3,4096}?)(?:\]\]>)?</`, { onlyAfter: /<$/ }),
  // A list of names and values, as in Kubernetes, ECS, Terraform, .NET, Spring, Hadoop and property lists.
  link(String.raw`${CLOSE},?\s{0,80}${CLOSE}value${CLOSE}[ \t]{0,8}[=:][ \t]{0,8}`, {
    onlyAfter: /(?:name|key)\\?["']?\s{0,8}[=:]\s{0,8}\\?["']?$/i,
    isBare: true,
  }),
  link(String.raw`"\s{0,8}\{[^{}]{0,300}?\bdefault\s{0,40}=\s{0,8}`, { onlyAfter: /variable\s{1,8}"$/ }),
  link(
    String.raw`(?:["']>|</(?:name|key)>)(?:\s{0,80}<(?:value|string)>)?(?<value>[^\n<]{3,4096})</(?!label|a>|button|span)`,
    {
      onlyAfter: /(?:name|key)(?:=["']|>)$/i,
    },
  ),
];

/** A longer word is judged by its start. */
const BARE = /(?!["']|`\w{1,40}\s)\S{1,200}/y;
const WHOLE_WORD = /\S{1,8192}/y;
const REST_OF_LINE = /(?:[ \t]{1,8}[^\s#;][^\s]{0,200}){1,40}/y;
const TOKEN = /[\w+/=@#$%^&*!~-]{12,400}(?=[,.]?(?:\s|$)|[;<"'`])/y;
/** Manuals show requests to the reader's own machine, with a key that is good nowhere else. */
const OWN_SERVER = /\bcurl .*:\/\/(?:localhost|127\.0\.0\.1|(?:\w+\.)?example\.)/;
const CONNECTION = /\b(?:server|host|data source|database|dbname|user id|uid)=|jdbc:/i;

/** Passwords and keys of no known shape, told by the name that they are given to. */
export function findNamedCredentials(text: string, path: string): Secret[] {
  const file = kindOf(path);
  const found: Secret[] = [];
  for (const match of text.matchAll(NAME_END)) {
    if (match.index < (found.at(-1)?.end ?? 0)) continue;
    const secret = credentialAfter(match, text, file);
    if (secret) found.push(secret);
  }
  return found;
}

function credentialAfter(match: RegExpExecArray, text: string, file: FileKind): Secret | undefined {
  const { 0: ending, index, groups: { word = "" } = {} } = match;
  const lead = lineBefore(text, index, 120);
  const qualifier = qualifierIn(lead);
  const isOwnWord = WORD_BEFORE.test(qualifier.slice(-8)) || /[a-z\d][A-Z][a-z]/.test(qualifier.slice(-1) + word);
  if (SHORT_WORD.test(word) && (!isOwnWord || (qualifier === "" && /key/i.test(word)))) return undefined;
  if (/public|pub_?$/i.test(qualifier)) return undefined;
  const before = lead.slice(0, lead.length - qualifier.length);
  const name = qualifier + ending;

  for (const { pattern, sureAfter, sureName, onlyAfter, isBare } of LINKS) {
    const linked = matchAt(pattern, text, index + ending.length);
    if (!linked || onlyAfter?.test(before) === false) continue;
    const offset = linked.index + linked[0].length;
    const quoted = linked.groups?.value ? valueIn(linked) : literalAt(text, offset);
    const bare = quoted || !isBare ? undefined : bareValueAt(text, offset, linked[0], before, file);
    const span = quoted ?? bare;
    if (!span) continue;
    const value = text.slice(span.start, span.end);
    // A key or `auth` of no known kind is mostly that of a cache, a map or a setting.
    if (/^(?:key|auth)$/i.test(word)) {
      const isKey = /^[\w+/=-]{20,}$/.test(value) && /\d/.test(value) && looksRandom(value);
      return isKey ? { rule: "hardcoded-credential", label: word, certainty: "doubtful", ...span } : undefined;
    }
    const takesWords = AMBIGUOUS.test(word) && !ISSUED.test(qualifier) && !isTokenSetting(name, linked[0], file);
    const isSure = !takesWords && sureAfter?.test(before) !== false && sureName?.test(name) !== false;
    const isDatabase = CONNECTION.test(lead);
    const certainty = certaintyOf(value, { name, isSure: isSure && (bare?.isSure ?? true), isDatabase }, file);
    if (!certainty) continue;
    const { start, end } = span;
    return {
      rule: "hardcoded-credential",
      label: word,
      certainty: OWN_SERVER.test(lead) ? "doubtful" : certainty,
      start,
      end,
    };
  }
  return undefined;
}

/** The start of the name, such as `DB_` or `spring.datasource.`, without the dashes of a flag. */
function qualifierIn(lead: string): string {
  let start = lead.length;
  while (start > 0 && /[\w.-]/.test(lead.charAt(start - 1))) start--;
  return lead.slice(start).replace(/^-+/, "");
}

/** A lexer compares and lists its tokens; `token = "…"`, or `token:` in a file of settings, sets a credential. */
function isTokenSetting(name: string, link: string, file: FileKind): boolean {
  if (!/(?:^|\.)token$|^[A-Z_]+_TOKEN$|^TOKEN$|^pwd$/.test(name)) return false;
  return file.isData || /(?<![=!])=\s*$/.test(link);
}

/** A value with no quotes of its own: in settings, in a connection string, or anywhere if it is plainly no code. */
function bareValueAt(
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
