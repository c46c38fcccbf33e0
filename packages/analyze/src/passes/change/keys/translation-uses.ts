import type { Source } from "@ocrl/code";
import { matchesIn } from "./readers.ts";

/** A place that asks for a translation by a key that is written out whole. */
export interface Use {
  source: Source;
  line: number;
  key: string;
  /** The function, filter, attribute or object through which it asks. */
  via: string;
  /** It brings a text of its own, or the key is completed at run time. */
  hasFallback: boolean;
  /** The namespaces and prefixes that it, or else its file, sets. */
  scopes: string[];
}

const KEY = String.raw`(?<key>\.?[A-Za-z][\w-]*(?:[.:/][\w-]+)*)`;
const QUOTED = String.raw`(?<quote>["'\x60])${KEY}\k<quote>`;
const FUNCTION = String.raw`\$?t[c]?|\$_|__|T|[tT]r|[tT]ranslate|trans(?:_choice)?|@lang|instant|getMessage|[lL]ocalize|plural`;

/** Templates have no grammar here, so these are read from the text, in code too. */
const FORMS = [
  String.raw`(?<![\w$])(?<via>${FUNCTION})(?:\.(?:rich|raw|markup))?\(\s*${QUOTED}\s*(?=[,)])`,
  String.raw`(?:\{\{-?|<%=|\(|= |I18n\.) ?(?<via>t|T|i18n|plural|translate) ${QUOTED}(?= ?[,)}%-]| [.$\w]|\r?$)`,
  String.raw`(?<![+~] ?)${QUOTED} ?\| ?(?<via>t|trans|translate|transloco|i18n)\b`,
  String.raw`\b(?<via>i18nKey|keypath|data-i18n|v-t|FormattedMessage\s+id)=["{]?${QUOTED}`,
  String.raw`\b(?<via>formatMessage)\(\s*\{\s*id: ${QUOTED}\s*(?=[,}])`,
  String.raw`(?<via>[lL]ocalizer)\[${QUOTED}(?=[,\]])`,
  String.raw`\b(?<via>th):[\w-]+="#\{${KEY}[(}]`,
  String.raw`(?<![\w.])(?<via>R\.(?:string|plurals)|@string)[./](?<key>\w+)`,
  String.raw`(?<via>\$strings|\b(?:Strings|Resources))\.(?<key>[A-Z]\w+)\b(?![.(])`,
].map((form) => new RegExp(form, "gm"));

const SCOPE =
  /\b(?:(?:use|get|with)Translations?\(\s*\[?|(?:keyPrefix|namespace)(?:: ?|=\{?))((?:\s*["'][\w.:/-]+["'],?)+)/g;
const UNSCOPED = /\b(?:use|get)Translations?\(\s*[^\s"'[{]|\bi18n(?:ext)?\.t\(/;
const FALLBACK =
  /^\s*,\s*["'`][^"'`]* |^[^()]*\b(?:default(?:Value|Message|s)?|context|scope)\b ?[:=,}]|^\s*\)\s*(?:\|\||\?\?)/;
/** Frameworks bring these with them. */
const PROVIDED =
  /^(?:validation|passwords|pagination|errors\.messages|activerecord|activemodel|devise|helpers|number|date|time|datetime|support)\.|^auth\.(?:failed|password|throttle)$|^abc_/;

/** A domain that one of Symfony's bundles brings. */
const BUNDLE = /["']\w+Bundle["']/;

export function usesIn(source: Source): Use[] {
  const set = [...source.text.matchAll(SCOPE)].flatMap(([, list = ""]) => list.match(/[\w.:/-]+/g) ?? []);
  // With one function that has no scope, it is not known which a call uses.
  const ofFile = UNSCOPED.test(source.text) ? [] : set;
  const hasBundleDomain = source.text.includes("trans_default_domain") && BUNDLE.test(source.text);
  return FORMS.flatMap((form) => matchesIn(source, form)).map(({ line, match }) => {
    const { key = "", via = "" } = match.groups ?? {};
    const end = match.index + match[0].length;
    const rest = source.text.slice(end, end + 200).split(/\/>|%>|\}\}/)[0] ?? "";
    const isProvided =
      (PROVIDED.test(key) && /\.(?:php|twig|e?rb|haml|slim|xml|kt|java)$/.test(source.path)) ||
      hasBundleDomain ||
      BUNDLE.test(rest.split("\n")[0] ?? "");
    // `t("key", "Text")` gives i18next a default; on a server the second string is a value or a locale.
    const hasText = /^\s*,\s*["'`]/.test(rest) && /\.[jt]sx?$/.test(source.path);
    const own = /^[^()]*\bns(?:: ?|=)["']([\w.-]+)/.exec(rest)?.[1];
    const scopes = own ? [own] : ofFile;
    return { source, line, key, via, scopes, hasFallback: isProvided || hasText || FALLBACK.test(rest) };
  });
}
