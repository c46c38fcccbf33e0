import { type Language, NameList } from "@ocrl/code";
import type { Names } from "@ocrl/contracts";

const entries = new Map<Names, string[]>();
const lists = new Map<Names, Map<Language, NameList>>();

/** Entries stand between spaces, in one string or in a list of them. */
export function listOf(names: Names): string[] {
  const list =
    entries.get(names) ??
    [names]
      .flat()
      .flatMap((entry) => String(entry).split(/\s+/))
      .filter(Boolean);
  entries.set(names, list);
  return list;
}

/** As they read in the language of a file or a tree. */
export function namesOf(names: Names, { language }: { language: Language }): NameList {
  let byLanguage = lists.get(names);
  if (!byLanguage) {
    byLanguage = new Map();
    lists.set(names, byLanguage);
  }
  let list = byLanguage.get(language);
  if (!list) {
    list = new NameList(listOf(names), language);
    byLanguage.set(language, list);
  }
  return list;
}
