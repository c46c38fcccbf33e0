import { type FileChange, isTest, type Source } from "@ocrl/code";
import type { Candidate } from "../../../candidate.ts";
import type { Change } from "../../../change.ts";
import { effectsIn } from "../../../database/effects.ts";
import { isMigration, isRollback, type Step, stepOf } from "../../../database/migration-files.ts";
import type { Effect } from "../../../database/sql.ts";
import type { MigrationMessages } from "../../../locales/migrations.ts";

/** A migration that the change adds or edits. */
export interface Migration {
  file: FileChange;
  step: Step | undefined;
  /** What it did not do before the change. */
  effects: Effect[];
}

export interface Surroundings extends Change {
  migrations: readonly Migration[];
  say: MigrationMessages;
}

export interface Problem extends Pick<Candidate, "path" | "line" | "message" | "suggestion" | "evidence"> {
  rule: keyof MigrationMessages["rules"];
  severity?: "info";
}

export function migrationsIn(files: readonly FileChange[]): Migration[] {
  return files.flatMap((file) => {
    const { path, entry, partial, before, after } = file;
    const isRead = isMigration(path) && !isRollback(path) && (after.language || /\.(?:sql|xml)$/.test(path));
    // With this, Django's operations may change only its own records, or only the database.
    const effectsOf = (source: Source): Effect[] =>
      source.text.includes("SeparateDatabaseAndState") ? [] : effectsIn(source);
    if (!isRead || entry.status === "deleted" || partial || isTest(after)) return [];
    const earlier = new Set(effectsIn(before).map(keyOf));
    return { file, step: stepOf(path), effects: effectsOf(after).filter((effect) => !earlier.has(keyOf(effect))) };
  });
}

export function keyOf({ change, name, value, renamedTo, isRequired }: Effect): string {
  return [change, name, value, renamedTo, isRequired].join().toLowerCase().replace(/\s/g, "");
}

/** The line of an effect's statement that names its column, or its table. */
export function lineOf(source: Source, { name, offset }: Pick<Effect, "name" | "offset">): number {
  const word = name.replace(/.*[. ]/, "").replace(/\W/g, ".");
  return source.lineAt(offset + Math.max(source.text.slice(offset).search(new RegExp(`\\b${word}\\b`)), 0));
}

/** The paths of the other migrations of a series. */
export async function othersInSeries({ file, step }: Migration, { codebase }: Change): Promise<string[]> {
  return (await codebase.listing()).filter((path) => path !== file.path && stepOf(path)?.series === step?.series);
}

export function mentions(text: string, word: string): boolean {
  return text.toLowerCase().split(/\W+/).includes(word.toLowerCase());
}
