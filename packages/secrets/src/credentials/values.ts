import type { Secret } from "../secret.ts";
import { isCode, isInterpolated } from "./expressions.ts";
import type { FileKind } from "./files.ts";
import { looksRandom } from "./randomness.ts";

/** What the place of a value says of it. */
export interface Place {
  /** The whole name that it is given to, or else the kind of credential that belongs there. */
  name: string;
  /** Nothing but a credential stands there, so that even a plain word is masked. */
  isSure: boolean;
  /** It is the way into a database. */
  isDatabase?: boolean;
}

const MIN_MASKED = 3;
const MIN_REPORTED = 6;
/** Of a password that stops a commit. */
const MIN_CERTAIN = 10;
/** Of a key or a token that is reported for its randomness alone. */
const MIN_KEY = 12;

const PLAIN_PLACEHOLDER = /change[-_]?(?:me|this)|example|sample|dummy|placeholder|redacted|replace|x{5}|\*{4}|\.{3}$/i;
const PLACEHOLDER =
  /change[-_]?it|fake|mock|your|todo|insert|xxx|\*\*\*|\.\.\.|(?<![a-z])(?:test|foo|here)(?![a-z])|^(?:my|some|the)[-_]?(?:pass|secret|token|api)|^(.)\1+$/i;
/** Where a credential is kept, or what is left of it after hashing or encryption. */
const STAND_IN =
  /^(?:[a-z][a-z\d+]{1,11}:\/\/|(?:arn|vault|env|file|classpath|sha\d{1,3}|md5|scrypt)[:$]|sha\d{3}-|pbkdf2\w{0,9}[:$]|ENC[[(]|\$(?:2[abxy]?\$\d\d|argon2\w{1,2}|[156y]\$[\w./=]{1,20}|apr1|pbkdf2[\w-]{0,9}|ANSIBLE_VAULT)[$;]|\{(?:bcrypt|cipher|S?SHA\d*)\})/;
const PATH = /^(?:~|\.{1,2}|[A-Z]:)?(?:[/\\]{1,2}[\w.:{}-]{1,80})+\/?$/;
const KEYWORD =
  /^(?:null|nil|none|true|false|yes|no|on|off|undefined|string|str|object|number|function|required|optional|[-_*.x•…]+)[,;]?$/i;
/** Packages have names such as `jsonwebtoken`. */
const VERSION = /^(?:npm:|workspace:)?[v^~>=]{0,2}\d{1,4}\.[\dx]{1,4}(?:\.[\dx]{1,4}(?:-[a-z\d.]{1,20})?)?$/;
const CONSTANT = /^[A-Z]{2,}\d?(?:_(?:[A-Z]+\d{0,3}|\d{1,3}))+$/;
/** The name of a variable that holds the credential. Its abbreviations may look random. */
const VARIABLE = /^(?:[A-Z][A-Z\d]{0,11}_){1,6}(?:TOKEN|KEY|SECRET|PASSWORD)$/;
/** A regular expression that finds the credential. */
const PATTERN = /(?:\[\^[^\]]{1,12}\]|\\[wSd]\]?)[+*]/;
const CREDENTIAL_WORD = /pass(?:word|wort|phrase)|secret|token|key|credential|mot de passe|contrase/i;
/** Names of messages, and of the parts of a form. */
const MESSAGE_NAME =
  /err|invalid|missing|wrong|incorrect|expired|msg|message|label|title|text|hint|prompt|placeholder|forgot|confirm|enter|show|hide|reset|change|require|repeat|field|param|header|column|route|url|path/i;
const PASSWORD_NAME = /pass|pwd?/i;
const DATABASE_NAME = /db|database|datasource|sql|postgres|pg_?pass|mongo|redis|maria|oracle|jdbc/i;
/** Any other secret in a deployment's settings is the name of a Kubernetes object. */
const VALUE_SECRET = /(?:client|jwt|app|api|session|cookie|webhook|signing|shared|consumer|token|key|hmac)[_-]?secret/i;

/** How sure it is that a value is a credential; nothing for an expression or a label, which must stay readable. */
export function certaintyOf(value: string, place: Place, file: FileKind): Secret["certainty"] | undefined {
  if (
    value.length < MIN_MASKED ||
    KEYWORD.test(value) ||
    VERSION.test(value) ||
    VARIABLE.test(value) ||
    isInterpolated(value)
  )
    return undefined;
  if (PATTERN.test(value)) return "doubtful";
  const isRandom = looksRandom(value) && !(file.isProse && /^[a-z-]+$/.test(value));
  if (STAND_IN.test(value)) return isRandom && !value.includes("://") ? "doubtful" : undefined;
  if (PATH.test(value) ? !isRandom || !/[A-Z]/.test(value) : CONSTANT.test(value) && !isRandom) return undefined;
  if (!isReported(value, isRandom, place, file)) {
    return isRandom || (place.isSure && !file.isProse && !isLabel(value, place.name)) ? "doubtful" : undefined;
  }
  const isDatabase = place.isDatabase || DATABASE_NAME.test(place.name);
  const looksReal = value.length >= MIN_CERTAIN && (isRandom || (isDatabase && /\d/.test(value)));
  return looksReal && PASSWORD_NAME.test(place.name) && !file.isSample ? "certain" : "likely";
}

function isReported(value: string, isRandom: boolean, { name }: Place, file: FileKind): boolean {
  if (value.length < MIN_REPORTED || /[^!-~]|\\u[\da-fA-F]{4}/.test(value) || PLAIN_PLACEHOLDER.test(value))
    return false;
  // Manuals show a password with a pun on the word itself.
  if (file.isProse && /s[e3]cr[e3]t|p[a4@]ss/i.test(value)) return false;
  const isToken = /token|credential|auth$/i.test(name);
  if (isRandom && (value.length >= MIN_KEY || !isToken)) return true;
  if (PLACEHOLDER.test(value) || isCode(value)) return false;
  if (name === "signing key") return true;
  // People make up passwords and secrets; "token" also means a lexeme or a page cursor.
  if (isToken) return /[a-z]/i.test(value) && /\d{4}/.test(value) && value.length >= 16;
  const namesObject = file.isData && /secret$/i.test(name) && !VALUE_SECRET.test(name);
  if (namesObject && /^[a-z\d]+(?:-[a-z\d]+)+$/.test(value) && name !== name.toUpperCase()) return false;
  if (/^\d{10,}$/.test(value)) return PASSWORD_NAME.test(name) && !/1234|0000/.test(value);
  return (/[a-z]/i.test(value) && /[\d!@#$%^&*]/.test(value)) || /super[-_]?secret|top[-_]?secret/i.test(value);
}

/** A word for the credential, or a sentence about it. */
function isLabel(value: string, name: string): boolean {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  if (MESSAGE_NAME.test(name) || !/[A-Za-z\d]/.test(value.replace(/\\u\w{4}/g, ""))) return true;
  if (!CREDENTIAL_WORD.test(value)) return /^\p{Lu}\S* \S+ .*[.?…:]$/u.test(value);
  const isSentence = /^\p{Lu}\S* |^(?:Passwort|Contraseña)$/u.test(value);
  const isKeyName = /^x-|^\w+(?:\.\w+)+$/i.test(value) || (/token$/i.test(name) && /^[a-z_]+token$/i.test(value));
  return isSentence || isKeyName || lettersOf(name).includes(lettersOf(value));
}
