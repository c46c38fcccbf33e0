import { isTestPath, type Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { wordsIn } from "@ocrl/workspace";
import { COMPUTED, entriesOf } from "../../../context/entries.ts";

const FOLDER = /(?:^|\/)(?:_?locales?|i18n|l10n|intl|langs?|languages?|translations?|messages|strings|dictionaries)\//i;
const FORMAT = /\.(?:json5?|jsonc|arb|ya?ml|toml|ini|properties|ftl|po|xlf|php|[cm]?[jt]s)$/;
const FILE =
  /(?:^|\/)(?:(?:i18n|translations?|locales?)(?:\.\w+)?\.(?:json|ya?ml|[jt]s)|(?:\w+\.)?en(?:[-_][A-Z]{2})?\.(?:json|ya?ml|toml)|(?:\w*[mM]essages?|[sS]trings|[lL]abels)(?:_\w+)?\.properties|values[\w+-]*\/\w+\.xml|[^/]+\.(?:resx|strings))$/;
const LOCALE = /(?<=^|\/|\w[._]|values-)[a-z]{2,3}(?:[-_@](?:[A-Z][a-zA-Z]{1,3}|[a-z]{2}|\d{3}))*(?=[/.])/g;
const ENGLISH = /^en\b|^en_/;
const PLURAL_FORM = /[_.](?:ordinal_)?(?:zero|one|two|few|many|other|plural|\d)$/;

let languageNames: Intl.DisplayNames | undefined;

/** Whether the path is, by custom, that of a file of translations. */
export function isCatalog(path: string): boolean {
  return ((FOLDER.test(path) && FORMAT.test(path)) || FILE.test(path)) && !isTestPath(path.replace(/\.\w+$/, ""));
}

/** The locale that a path names, and the path without it, which all translations of one file share. */
export function placeOf(path: string): { locale: string; shared: string } {
  const from = FOLDER.exec(path)?.index ?? path.lastIndexOf("/", path.lastIndexOf("/") - 1);
  const tags = [...path.matchAll(LOCALE)].filter(({ index }) => index > from);
  languageNames ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const tag =
    tags.find(([one]) => ENGLISH.test(one)) ?? tags.find(([one]) => languageNames?.of(one.split(/[-_@]/)[0] ?? ""));
  const shared = tag ? path.slice(0, tag.index).replace(/[._-]$/, "") + path.slice(tag.index + tag[0].length) : path;
  return { locale: tag?.[0] ?? "", shared };
}

/** Of each file's translations, the one that the others are made from: the default, or else English, or else all. */
export function originalsAmong(paths: readonly string[]): string[] {
  const rankOf = (path: string): number => {
    const { locale } = placeOf(path);
    return [/^$/, /^en$/, /^en[-_]us$/i, ENGLISH, /./].findIndex((kind) => kind.test(locale));
  };
  return [...groupBy(paths, (path) => placeOf(path).shared).values()].flatMap((group) => {
    const ranks = group.map(rankOf);
    return group.filter((_, index) => ranks[index] === Math.min(...ranks));
  });
}

export function withoutPluralForm(key: string): string {
  return key.replace(PLURAL_FORM, "");
}

/**
 * The keys of some files of translations. A key is known by any of its endings, since a file's name, a namespace or a
 * prefix may stand for its start.
 */
export class Catalog {
  readonly #endings = new Set<string>();
  /** The endings that hold all of a key as its file has it. */
  readonly #whole = new Set<string>();
  readonly #computed = new Set<string>();
  /** The words of the files that cannot be parsed. Any of them may be a key. */
  readonly #unread = new Set<string>();
  #sentences = 0;

  constructor(sources: readonly Source[]) {
    for (const source of sources) {
      const entries = entriesOf(source);
      if (!entries) for (const word of wordsIn(source)) this.#unread.add(word);
      const { shared, locale } = placeOf(source.path);
      const namespace = dotted(shared.replace(/\.\w+$/, "")).replace(/\.index$/, "");
      for (const [key, value] of entries ?? []) {
        if (key.includes(" ")) this.#sentences++;
        // Rails puts each file's keys under its locale.
        const own = dotted(key.startsWith(`${locale}.`) ? key.slice(locale.length) : key);
        for (const ending of endingsOf(`${namespace}.${own}`)) {
          this.#endings.add(ending).add(withoutPluralForm(ending));
          if (ending.length >= own.length) this.#whole.add(ending).add(withoutPluralForm(ending));
          if (value === COMPUTED) this.#computed.add(ending);
        }
      }
      for (const ending of endingsOf(namespace)) this.#endings.add(ending);
    }
  }

  /** Whether its keys are the texts themselves, so that a missing one is still shown as it should be. */
  get isKeyedByText(): boolean {
    return this.#sentences > 2;
  }

  has(key: string): boolean {
    const parts = dotted(key).split(".");
    const isComputed = parts.some((_, index) => index > 0 && this.#computed.has(parts.slice(0, index).join(".")));
    const last = wordsIn({ text: parts.at(-1) ?? "" });
    return this.#endings.has(parts.join(".")) || isComputed || last.every((word) => this.#unread.has(word));
  }

  /** Whether it has the key with no prefix left out, or cannot tell. */
  hasWhole(key: string): boolean {
    return this.#whole.has(dotted(key)) || (this.has(key) && !this.#endings.has(dotted(key)));
  }

  /** Whether it has other keys in the same group. */
  hasBeside(key: string): boolean {
    const group = dotted(key).split(".").slice(0, -1).join(".");
    return this.#endings.has(group) || (group !== "" && [...this.#endings].some((one) => one.startsWith(`${group}.`)));
  }
}

/** Every library has its own sign between two levels. */
function dotted(key: string): string {
  return key
    .split(/[.:/]+/)
    .filter(Boolean)
    .join(".");
}

function endingsOf(key: string): string[] {
  return key.split(".").map((_, index, parts) => parts.slice(index).join("."));
}
