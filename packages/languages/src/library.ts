import FILES from "./generated/libraries.ts";
import type { Language } from "./language.ts";

/** What a language's `library.yaml` holds: named lists of the calls, types and words that rules ask about. */
export type Library = Readonly<Record<string, readonly string[]>>;

const libraries = new Map<string, Library>();

/** The lists that all languages share, then those of the language's family, then its own. */
export function libraryOf({ id, family }: Language): Library {
  let library = libraries.get(id);
  if (!library) {
    const lists: Record<string, string[]> = {};
    for (const folder of new Set(["shared", family, id])) {
      for (const [name, entries] of Object.entries<string>(JSON.parse(FILES[folder] ?? "{}"))) {
        lists[name] = [...(lists[name] ?? []), ...entries.trim().split(/\s+/)];
      }
    }
    library = lists;
    libraries.set(id, library);
  }
  return library;
}
