import type { FileChange, Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";
import { COMPUTED, entriesOf } from "../../../context/entries.ts";
import type { KeyMessages } from "../../../locales/keys.ts";
import type { Found } from "../graded.ts";
import { placeOf, withoutPluralForm } from "./catalog.ts";

/** `{name}`, `{{ name }}`, `%{name}`, `%(name)s` and `%name%`. */
const PLACEHOLDER = /\{\{?-? ?[.$]?([\p{L}\d_.]+) ?(?:,[^{}]*)?\}|%\((\w+)\)[sd]|%([a-z_]{3,})%/gu;
/** Forms that a message chooses between have placeholders of their own. */
const CHOICE = /\||, ?(?:plural|select|choice)/;
/** A language may say "one" or "a pair" without the number. */
const COUNT = /^(?:count|n|num|number)$/i;

/** Translations, written in this change, that lack a placeholder of their original. */
export function lostPlaceholders(
  edited: readonly FileChange[],
  originals: readonly Source[],
  say: KeyMessages,
): Found[] {
  const byPlace = groupBy(originals, ({ path }) => placeOf(path).shared);
  const entriesByPath = new Map<string, ReturnType<typeof entriesOf>>();
  return edited.flatMap(({ path, before, after, added }) => {
    const [original, ...rivals] = byPlace.get(placeOf(path).shared) ?? [];
    if (!original || original.path === path || rivals.length > 0 || added.size === 0) return [];
    if (!entriesByPath.has(original.path)) entriesByPath.set(original.path, entriesOf(original));
    const [texts, old] = [entriesByPath.get(original.path), entriesOf(before)];
    return [...(entriesOf(after) ?? [])].flatMap(([key, text]) => {
      // Rails puts each file's keys under its locale.
      const source = texts?.get(key) ?? texts?.get(key.replace(/^[^.]+/, placeOf(original.path).locale));
      if (!text || !source || text === COMPUTED || text === old?.get(key) || withoutPluralForm(key) !== key) return [];
      const lost = CHOICE.test(source + text)
        ? undefined
        : placeholdersIn(source).find((name) => !COUNT.test(name) && !placeholdersIn(text).includes(name));
      const last = key.split(".").at(-1) ?? key;
      const lines = lost ? [...added].filter((one) => after.lines[one - 1]?.includes(last)) : [];
      const line = lines.find((one) => after.lines[one - 1]?.includes(text.slice(0, 20))) ?? lines[0];
      return lost && line
        ? { rule: "lost-placeholder", path, line, ...say.lostPlaceholder(key, lost, original.path) }
        : [];
    });
  });
}

function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, ...names]) => names.find(Boolean) ?? "");
}
