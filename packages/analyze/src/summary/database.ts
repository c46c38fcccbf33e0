import { posix } from "node:path";
import type { FileChange, Source } from "@ocrl/code";
import { groupBy, type SummaryItem } from "@ocrl/contracts";
import { effectsIn } from "../database/effects.ts";
import { isMigration, isRollback } from "../database/migration-files.ts";
import { prismaDeclarations } from "../database/prisma.ts";
import type { Effect } from "../database/sql.ts";
import { compared, type Declared, touches, withoutValues } from "./sides.ts";

export function databaseChanges(file: FileChange): SummaryItem[] {
  const { path, entry } = file;
  if (path.endsWith(".prisma")) return withoutOwnColumns(compared(file, prismaDeclarations).map(withoutValues));
  const mayHave = file.after.language
    ? isMigration(path) || touches(file, /\b(?:table|column|index)\b/i)
    : /\.sql$|migrat|changelog.*\.xml$/i.test(path);
  if (!mayHave || isRollback(path) || path.endsWith(".md")) return [];
  // Deleting an old migration undoes nothing.
  if (entry.status === "deleted" && isMigration(path)) return [];
  const keyed = (source: Source): Declared[] =>
    effectsIn(source).map(({ change, name, value }) => ({ name: `${change} ${name}`, value }));
  const items = compared(file, keyed).flatMap((item): SummaryItem[] => {
    const [, effect, name = ""] = /^(\w+) (.*)/s.exec(item.name) ?? [];
    if (item.change === "added") return [{ change: effect as Effect["change"], name, path }];
    return effect === "added" && !isMigration(path) ? [{ change: item.change, name, path }] : [];
  });
  const isNew = entry.status === "added" && /\d{3}/.test(path) && isMigration(path);
  if (items.length > 0 || !isNew) return withoutOwnColumns(items);
  return [
    { change: "added", name: path.split("/").findLast((part) => /\d{3}/.test(part)) ?? posix.basename(path), path },
  ];
}

/** A model and its migration, or one migration in several dialects, say the same. Indexes matter least. */
export function distinctEffects(items: readonly SummaryItem[]): SummaryItem[] {
  const same = groupBy(items, ({ change, name }) => change + name.toLowerCase().replaceAll("_", ""));
  const isIndex = ({ name }: SummaryItem): number => Number(name.startsWith("index "));
  const added = new Set(items.flatMap(({ change, name }) => (change === "added" ? name : [])));
  return [...same.values()]
    .flatMap((all) => all.slice(0, 1))
    .filter(({ change, name }) => change !== "changed" || !added.has(name))
    .sort((a, b) => isIndex(a) - isIndex(b));
}

/** A new or dropped table stands for its columns. */
function withoutOwnColumns(items: SummaryItem[]): SummaryItem[] {
  const whole = new Set(items.flatMap(({ change, name }) => (change === "changed" ? [] : name)));
  return items.filter(({ name }) => !name.includes(".") || !whole.has(name.slice(0, name.indexOf("."))));
}
