import { matchAt, type Secret, valueIn } from "../secret.ts";
import { bareValueAt } from "./bare.ts";
import { type FileKind, kindOf } from "./files.ts";
import { LINKS } from "./links.ts";
import { lineBefore, literalAt } from "./literals.ts";
import { looksRandom } from "./randomness.ts";
import { certaintyOf } from "./values.ts";

const KEY_KINDS =
  "api|access|secret|private|auth|signing|encryption|hmac|jwt|aes|master|license|service|app|client|session|webhook";
const WORDS = `pass(?:word|wd|phrase|code)?|pwd?|secret|token|credentials?|auth|(?:${KEY_KINDS})[_.-]?key(?:_base)?|key`;
/** The end of a name that means a credential, and what may follow that within the name. */
const NAME_END = new RegExp(
  String.raw`(?<word>${WORDS})(?:[_-]?(?:\d{1,2}|prod(?:uction)?|dev|staging|live|value|b(?:ase)?64|hex)|(?<suffix>(?:_(?![a-z]{0,20}(?:${WORDS}))[a-z]{1,20}){1,3}))?(?![a-z\d_])`,
  "gi",
);
/** These end other words too, so they count only as a word of their own, or after a known one. */
const SHORT_WORD = /^(?:pass|pw|auth|key)$/i;
const WORD_BEFORE = /(?:^|[^a-z]|db|admin|user|smtp|mail|ssh|root|store|require|master)$/i;
/** In a lexer, a compiler or `fetch`, these take ordinary words. */
const AMBIGUOUS = /^(?:token|credentials?|pass|pwd?|session.?key)$/i;
const ISSUED = /(?:api|access|auth|refresh|bearer|bot|admin|secret|hub|lab|slack|db|mail|smtp|root|user)[_.-]?$/i;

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
  const { 0: ending, index, groups: { word = "", suffix } = {} } = match;
  const lead = lineBefore(text, index, 120);
  const qualifier = qualifierIn(lead);
  const isOwnWord = WORD_BEFORE.test(qualifier.slice(-8)) || /[a-z\d][A-Z][a-z]/.test(qualifier.slice(-1) + word);
  if (SHORT_WORD.test(word) && (!isOwnWord || suffix || (qualifier === "" && /key/i.test(word)))) return undefined;
  if (/pub(?:lic)?[_.-]?(?:key)?$/i.test(qualifier) && /^(?:key|token)$/i.test(word)) return undefined;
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
    // A key or `auth` of no known kind is mostly that of a cache, a map or a setting, and `TOKEN_URL` is no token.
    if (suffix || /^(?:key|auth)$/i.test(word)) {
      const isKey =
        (suffix ? /^[\w+/=@#$%&*!-]{12,}$/ : /^[\w+/=-]{20,}$/).test(value) && /\d/.test(value) && looksRandom(value);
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
