import { matchAt, type Secret, valueIn } from "../secret.ts";
import { kindOf } from "./files.ts";
import { literalAt } from "./literals.ts";
import { certaintyOf, type Place } from "./values.ts";

/** A place that takes a credential whatever it is called. */
interface Site extends Place {
  label: string;
  /** Its group `value` is the credential; without one, the literal that follows it is. */
  pattern: RegExp;
  /** A word of a command line, which needs no quotes. */
  isWord?: boolean;
}

const PASSWORD = { label: "password", name: "password", isSure: true };
const DATABASE = { ...PASSWORD, isDatabase: true };
/** People leave `@` and `/` in a password unescaped. A colon with digits and a path after it is a port. */
const USER_INFO = String.raw`[^\s:/@"'<>]{0,100}:(?!\d{2,5}/|[$%{][\w{}]{1,40}/|//)(?<value>[^\s/"'<>\x60]{3,200}|[^\s"'<>\x60]{3,200}?)@(?=[\w[$%{][\w.:[\]$%{}-]{1,200}(?![^\s/?"'\x60,;)<\\]))`;
const WORDS = String.raw`(?:[ \t]{1,8}[^\s|;&]{1,200}){0,12}?[ \t]{1,8}`;

const SITES: Site[] = [
  {
    ...DATABASE,
    label: "URL",
    pattern: new RegExp(
      String.raw`(?:postgres(?:ql)?|sql|mongodb|rediss?|mariadb|oracle)(?:\+\w{1,12})?://${USER_INFO}`,
      "dg",
    ),
  },
  { ...PASSWORD, label: "URL", pattern: new RegExp(`://${USER_INFO}`, "dg") },
  { ...DATABASE, pattern: /(?<=[\s"'`=])[\w.-]{1,60}:(?<value>[^\s"'`]{3,200}?)@(?:tcp|unix)\(/dg },
  { ...DATABASE, pattern: /(?:jdbc:oracle:\w{3,4}:|sqlplus )\w{1,60}\/(?<value>[^\s"'@]{3,200})@/dg },
  {
    label: "URL",
    name: "token",
    isSure: false,
    pattern: /[?&](?:api_?key|(?:access_)?token|password|secret)=(?<value>[\w.~%-]{12,512})/dgi,
  },
  {
    label: "Authorization",
    name: "token",
    isSure: false,
    pattern: /\b(?:Bearer|Basic) (?<value>[\w.~+/=-]{16,2048})/dg,
  },
  {
    label: "signing key",
    name: "signing key",
    isSure: true,
    pattern:
      /jwt\.(?:sign|verify|encode|decode)\((?:\{[^{}]{0,200}\}|[\w.]{1,60}),\s{0,20}|SignedString\(|createHmac\(["']\w{1,9}["'],\s?|hmac\.new\(|hmac\.New\([\w.]{1,20}, |Algorithm\.HMAC\d{3}\(|hmacShaKeyFor\(|new SecretKeySpec\(|from_secret\(/g,
  },
  { ...DATABASE, pattern: /(?:getConnection|mysqli_connect|new mysqli|new PDO)\([^,()]{1,200},[^,()]{1,80},\s{0,20}/g },
  {
    ...PASSWORD,
    pattern:
      /(?:BasicAuth\(|basic_auth\(|UserPassword\(|PlainAuth\("",|\.login\(|auth=\(|PasswordAuthentication\(|PasswordCredentials\(|NetworkCredential\()[^,()]{1,80},\s{0,20}/g,
  },
  { ...DATABASE, pattern: /\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|(?:WITH|ENCRYPTED|LOGIN) PASSWORD) (?=["'])/gi },
  {
    ...PASSWORD,
    pattern: /\bvalue=(?="[^"\n]{3,512}"\s{1,80}(?:key|name)="[\w.:-]{0,80}(?:password|secret|api_?key)")/gi,
  },
  {
    ...PASSWORD,
    pattern:
      /- value: (["']?)(?<value>[^\s"']{3,512})\1\r?\n {1,40}name: \w{0,80}(?:PASSWORD|SECRET|API_?KEY|TOKEN)\b/dg,
  },
  { ...PASSWORD, pattern: /ConvertTo-SecureString (?:-String )?/gi },
  { ...DATABASE, isWord: true, pattern: new RegExp(String.raw`\b(?:mysql|mariadb)[\w-]{0,8}${WORDS}-p(?=\S)`, "g") },
  {
    ...DATABASE,
    isWord: true,
    pattern: new RegExp(
      String.raw`\b(?:redis-cli${WORDS}-a|mongo(?:sh|dump|restore)${WORDS}-p|sqlcmd${WORDS}-P) `,
      "g",
    ),
  },
  {
    ...PASSWORD,
    isWord: true,
    pattern: new RegExp(
      String.raw`\b(?:(?:sshpass|(?:docker|podman|az|oc) login)${WORDS}-p ?|curl${WORDS}(?:-u|--user) ["']?[\w.@-]{1,80}:|machine \S{1,200}\s{1,9}login \S{1,80}\s{1,9}password )`,
      "g",
    ),
  },
];

const WORD = /(?<value>[^\s"'`-][^\s"'`]{2,511})/dy;
const OWN_MACHINE = /@(?:tcp\()?(?:localhost|127\.0\.0\.1|(?:\w{1,60}\.)?example\.)/y;

/** Passwords and keys of no known shape, told by the call, the command or the address that they stand in. */
export function findPlacedCredentials(text: string, path: string): Secret[] {
  const file = kindOf(path);
  return SITES.flatMap(({ pattern, isWord, label, ...place }) =>
    [...text.matchAll(pattern)].flatMap((match): Secret[] => {
      const offset = match.index + match[0].length;
      const word = isWord ? matchAt(WORD, text, offset) : match;
      const span = word?.groups?.value ? valueIn(word) : literalAt(text, offset);
      const certainty = span && certaintyOf(text.slice(span.start, span.end), place, file);
      if (!certainty) return [];
      const isLocal = matchAt(OWN_MACHINE, text, span.end) !== undefined;
      return [{ rule: "hardcoded-credential", label, certainty: isLocal ? "doubtful" : certainty, ...span }];
    }),
  );
}
