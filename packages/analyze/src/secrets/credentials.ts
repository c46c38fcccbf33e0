import { type Secret, secretsBy } from "./secret.ts";

const NAME = `(?<name>pass(?:word|wd|phrase)|pwd|(?<![a-z])(?:db|admin|user|smtp|mail)?pass|secret|token|credentials?|(?:api|access|secret|private|auth|signing|encryption|hmac|jwt|aes|master|license|service|app|client|session|webhook)[_.-]?key(?:_base)?)`;
const QUOTED = String.raw`(?:\[\]byte\(|String::from\(|Buffer\.from\(|[bru@])?(?<quote>["'\x60])(?<value>[^\s"'\x60\\]{4,512})\k<quote>`;
const TYPE = String.raw`(?:\[\d*\]|\s*:\s*&?[\w'\[\] .|]{1,24}?| string)?`;

/** The ways in which code gives a literal to a name that means a credential. */
const NAMED = [
  String.raw`${NAME}["']?\]?${TYPE}[ \t]{0,40}(?::=|=>|[!=]==?|=|:)\s{0,40}${QUOTED}`,
  String.raw`${NAME}(?:\.equals)?\(${QUOTED}\)`,
  String.raw`${NAME}["']?\s{0,8},\s{0,20}(?:default\s?=\s?)?${QUOTED}\s{0,20}\)`,
  String.raw`${NAME}["']?[\])]?\s{0,20}(?:\|\||\?\?|or|\.unwrap_or\(|\.unwrap_or_else\(\|_\||\.orElse\()\s{0,20}${QUOTED}`,
  String.raw`#define\s{1,8}\w{0,60}?${NAME}\s{1,40}${QUOTED}`,
  String.raw`${NAME}>(?<value>[^\s<>]{4,512})</`,
  String.raw`${NAME}:-?(?<value>[^\s{}"']{4,512})\}["']?(?:\)|\r?$)`,
].map((source) => new RegExp(source, "dgim"));

/** In settings and scripts a value needs no quotes. */
const BARE = new RegExp(String.raw`${NAME}[ \t]{0,40}[=:][ \t]{0,40}(?<value>[^\s"'\x60]{4,512})(?=[ \t\r]|$)`, "dgim");
const SETTINGS_FILE =
  /(?:^|\/)(?:\.env[^/]*|Dockerfile[^/]*|Makefile|credentials|\.\w+rc)$|\.(?:env|ya?ml|properties|ini|cfg|conf|cnf|toml|sh|bash|md|rst|txt)$/i;

/** Places that take a credential whatever it is called. */
const PLACED: [label: string, name: string, pattern: RegExp][] = [
  [
    "URL",
    "password",
    /:\/\/[^\s:/@"'<>]{0,100}:(?<value>[^\s/@"'<>]{4,200})@(?!localhost|127\.0\.0\.1|(?:\w+\.)?example\.)\w/dg,
  ],
  ["URL", "token", /[?&](?:api_?key|(?:access_)?token|password|secret)=(?<value>[\w.~%-]{12,512})/dgi],
  ["Authorization", "token", /\b(?:Bearer|Basic) (?<value>[\w.~+/=-]{16,2048})/dg],
  [
    "signing key",
    "key",
    new RegExp(
      String.raw`(?:jwt\.(?:sign|verify|encode|decode)\((?:\{[^{}]{0,200}\}|[\w.]{1,60}),\s{0,20}|SignedString\(|createHmac\(["']\w{1,9}["'],\s?|hmac\.new\(|hmac\.New\([\w.]{1,20}, |Algorithm\.HMAC\d{3}\(|hmacShaKeyFor\(|new SecretKeySpec\(|from_secret\()${QUOTED}`,
      "dg",
    ),
  ],
  [
    "password",
    "password",
    new RegExp(
      String.raw`(?:getConnection\([^,()]{1,200},|SetBasicAuth\(|BasicAuth\(|basic_auth\(|UserPassword\(|PlainAuth\("",|\.login\(|auth=\(|PasswordAuthentication\(|PasswordCredentials\()[^,()]{1,80},\s{0,20}(?:Some\()?${QUOTED}`,
      "dg",
    ),
  ],
];

const MENTION = new RegExp(NAME, "i");
const PLACEHOLDER =
  /change[-_]?(?:me|it|this)|example|sample|dummy|fake|mock|placeholder|redacted|replace|your|todo|insert|xxx|\*\*\*|\.\.\.|(?<![a-z])(?:test|foo|here)(?![a-z])|^(?:my|some|the)[-_]?(?:pass|secret|token|api)|^(.)\1+$|^(?:password|passwd|pass|secret|token|null|none|true|false|undefined)$/i;
/** A variable, template, path, address, pattern, call or password hash. */
const REFERENCE =
  /^[$%<{[(@!&*#~/.:=-]|\$[{(]|\{\{|\{\w*\}|%[sdv(]|<\w+>|:\/\/|^\w+[([]|^(?:arn|vault|env|file|ENC|sha\d+|pbkdf2\w*|argon2\w*)[:$-]|^[\w-]+(?:[./:]{1,2}[A-Za-z_][\w-]{0,19})+[,;]?$|^[v^]?\d+\.\d|[^ -~]/;

/** Passwords and keys of no known shape, told by where they stand and by how little they look like words. */
export function findCredentials(text: string, path: string): Secret[] {
  const placed = PLACED.flatMap(([label, name, pattern]) =>
    secretsBy(pattern, text, (value) => credential(label, isPlausible(value, name))),
  );
  if (!MENTION.test(text)) return placed;
  const named = [...NAMED, ...(SETTINGS_FILE.test(path) ? [BARE] : [])].flatMap((pattern) =>
    secretsBy(pattern, text, (value, { groups: { name = "" } = {} }) =>
      credential(name, isPlausible(value, name) && !isSample(value, path)),
    ),
  );
  return [...named, ...placed];
}

function credential(label: string, isReal: boolean): Pick<Secret, "rule" | "label"> | undefined {
  return isReal ? { rule: "hardcoded-credential", label } : undefined;
}

/** Manuals show a password with a pun on the word itself. */
function isSample(value: string, path: string): boolean {
  return /\.(?:md|rst)$/i.test(path) && /s[e3]cr[e3]t|p[a4@]ss/i.test(value);
}

function isPlausible(value: string, name: string): boolean {
  if (value.length < 6 || PLACEHOLDER.test(value) || REFERENCE.test(value)) return false;
  // Nothing but a key is ever passed to a signing function.
  if (name === "key") return true;
  const isRandom = value.length >= 12 && (value.match(/\d[A-Za-z]|[a-z][A-Z][A-Z\d]|[A-Za-z]\d/g)?.length ?? 0) >= 3;
  const isConstantName = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(value);
  if (isRandom || isConstantName) return !isConstantName;
  // People make up passwords and secrets; "token" also means a lexeme or a page cursor.
  if (/token|credential/i.test(name)) return /[a-z]/i.test(value) && /\d{4}/.test(value) && value.length >= 16;
  return (/[a-z]/i.test(value) && /[\d!@#$%^&*]/.test(value)) || /super[-_]?secret|top[-_]?secret/i.test(value);
}
