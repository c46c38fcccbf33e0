export type Locale = "en" | "zh";

/** Words in each locale, or one text that serves for all. */
export type Phrase = string | { en: string; zh?: string };

export function inLocale(phrase: Phrase, locale: Locale): string {
  return typeof phrase === "string" ? phrase : (phrase[locale] ?? phrase.en);
}
