import { parse } from "node:path/posix";
import type { FileChange, Source } from "@ocrl/code";
import { entriesOf } from "../../../context/entries.ts";
import { ENV_FILE, ENV_LINE, isSettingsFile } from "../../../context/settings-files.ts";
import { hasLine, type LostKey, lostFrom, pattern } from "./lost-key.ts";
import { matchesIn } from "./readers.ts";

const DATA = /\.(?:json|ya?ml|toml|ini|cfg|properties|php)$/;
/** The line has a value to fall back on, or only asks whether there is one. */
const IS_OPTIONAL =
  /\|\||\?\?|\?[:.]| \? |&&|[!=]=|\b(?:if|or|unless|has\w*|isset|Boolean|unwrap_or\w*|is_ok)\b|!!|\.ok\(\)/;
/** Django has a default for each of these. */
const DJANGO =
  /^(?:DEBUG|ADMINS|ALLOWED_HOSTS|APPEND_SLASH|CACHES|DATABASES|LOGGING|TEMPLATES|TIME_ZONE|INTERNAL_IPS|SERVER_EMAIL|DEFAULT_FROM_EMAIL|FORCE_SCRIPT_NAME)$|^(?:AUTH|CSRF|EMAIL|LANGUAGE|LOGIN|LOGOUT|MEDIA|SECURE|SESSION|STATIC|STATICFILES|USE|(?:DATA|FILE)_UPLOAD)S?(?:_|$)/;

export function lostSettings(file: FileChange): LostKey[] {
  const { path } = file.before;
  if (ENV_FILE.test(path)) return lostVariables(file);
  if (!isSettingsFile(path)) return [];
  if (path.endsWith(".py")) return lostConstants(file);
  return DATA.test(path) && entriesOf(file.after) ? lostEntries(file) : [];
}

function lostEntries(file: FileChange): LostKey[] {
  return lostFrom(file, keysIn).map((name) => {
    const parts = name.split(".");
    const word = parts.at(-1) ?? name;
    const steps = parts
      .map((part) => String.raw`(?:\x2e${part}\b|\[["':]${part}["']?\]|\x2eget\(["']${part}["']\))`)
      .join("");
    const reads = [
      pattern`(?:[cC]onf(?:ig\w*)?|[sS]ettings?|[cC]fg|viper|[eE]nv(?:ironment)?|[pP]rop(?:s|erties))(?:(?:\.|::|->)\w+(?:<\w+>)?)?[([]["']${name}["'][)\]]`,
      pattern`\b(?:[cC]onf(?:ig)?|[sS]ettings|cfg|CONFIG|SETTINGS)${steps}(?! ?=[^=]|\()`,
      pattern`\.get\w*\(["']${parts.join(`["'], ?["']`)}["']\)(?<=, ?["'][\w-]+["']\))`,
      pattern`["']\\?\$\{${name}\}`,
    ];
    const isReadBy = (text: string) => !IS_OPTIONAL.test(text) && reads.some((one) => one.test(text));
    const [quoted, assigned] = [pattern`["']${name}["']`, pattern`(?:^|[\s{,.])["']?${word}["']? ?(?::(?!:)|=(?!=))`];
    return {
      kind: "setting",
      file,
      name,
      word,
      isReadBy,
      mayBeDefinedIn(source) {
        if (isSettingsFile(source.path) && DATA.test(source.path))
          return !entriesOf(source) || keysIn(source).includes(name);
        const mayDefault = /conf|setting|default|option|schema/i.test(source.path);
        return hasLine(
          source,
          word,
          (text) => !reads.some((one) => one.test(text)) && (quoted.test(text) || (mayDefault && assigned.test(text))),
        );
      },
    };
  });
}

/** Laravel reads `config/mail.php` as `mail.…`, and Rails keeps a section for each environment. */
function keysIn(source: Source): string[] {
  const { name, ext } = parse(source.path);
  return [...(entriesOf(source)?.keys() ?? [])].map((key) =>
    ext === ".php" ? `${name}.${key}` : key.replace(/^(?:development|production|test|shared)\./, ""),
  );
}

/** Django and Flask load a module's constants into an object that no import ties to it. */
function lostConstants(file: FileChange): LostKey[] {
  const constantsIn = (source: Source) =>
    matchesIn(source, /^ *([A-Z][A-Z\d_]+)(?: ?:[^=\n]+)? ?=/gm).map(({ match }) => match[1] ?? "");
  const { before, after } = file;
  if (after.text.split("import *").length > before.text.split("import *").length) return [];
  return lostFrom(file, constantsIn).flatMap((name) => {
    const [ofDjango, ofFlask] = [
      pattern`\bsettings\.${name}\b(?! ?=[^=])`,
      pattern`\bconfig(?:\[["']${name}["']\]|\.${name}\b(?=.*\}\}))(?! ?=[^=])`,
    ];
    const [word, isRead] = [pattern`\b${name}\b`, (text: string) => ofDjango.test(text) || ofFlask.test(text)];
    if (DJANGO.test(name)) return [];
    return {
      kind: "setting",
      file,
      name,
      word: name,
      isReadBy: (text, source) =>
        ofFlask.test(text) ||
        (ofDjango.test(text) && (!source.path.endsWith(".py") || source.text.includes("django.conf"))),
      mayBeDefinedIn: (source) =>
        source.path.endsWith(".py") && hasLine(source, name, (text) => word.test(text) && !isRead(text)),
    };
  });
}

function lostVariables(file: FileChange): LostKey[] {
  const variablesIn = ({ text }: Source) => [...text.matchAll(ENV_LINE)].map(([, name = ""]) => name);
  if (file.entry.status === "deleted") return [];
  return lostFrom(file, variablesIn).map((name) => {
    const read = pattern`\benv\.${name}\b(?! ?=)|\b(?:environ|ENV|env)\[["']${name}["']\](?! ?=)|(?:[gG]etenv|environ\.get|ENV\.fetch|\benv|env::var|GetEnvironmentVariable)\(["']${name}["']\)(?! \{)`;
    const word = pattern`\b${name}\b`;
    const isReadBy = (text: string) => read.test(text) && !IS_OPTIONAL.test(text);
    return {
      kind: "variable",
      file,
      name,
      word: name,
      // A condition may go on over several lines.
      isReadBy: (text, source, line) => isReadBy(text) && !/(?:&&|\|\||\bif \()\s*$/.test(source.lines[line - 2] ?? ""),
      // One place that allows for its absence shows that it is optional.
      mayBeDefinedIn: (source) => hasLine(source, name, (text) => word.test(text) && !isReadBy(text)),
    };
  });
}
