import { dirname } from "node:path/posix";
import type { Source } from "@ocrl/code";
import type { Codebase } from "../context/codebase.ts";
import { isRollback, stepOf } from "./migration-files.ts";
import { withoutLiterals } from "./sql.ts";

export type SqlDialect = "PostgreSQL" | "MySQL" | "SQLite" | "other";

const NAMES: [SqlDialect, RegExp][] = [
  ["PostgreSQL", /(?<![a-z])(?:postgres(?:ql)?|pg(?:sql)?|psql|supabase)(?![a-z])/i],
  ["MySQL", /(?<![a-z])(?:mysql|maria(?:db)?)(?![a-z])/i],
  ["SQLite", /(?<![a-z])(?:sqlite|turso)(?![a-z])/i],
  [
    "other",
    /(?<![a-z])(?:clickhouse|oracle|mssql|sql_?server|h2|hsql(?:db)?|db2|derby|snowflake|redshift|bigquery|duckdb|cockroach(?:db)?|spanner|greenplum|yugabyte|hive|trino)(?![a-z])/i,
  ],
];
/** Words that only PostgreSQL and its offshoots have. */
const OF_POSTGRESQL =
  /\b(?:(?:big)?serial primary key|gen_random_uuid|uuid_generate_v4|timestamptz|plpgsql|create extension)\b/i;
const OF_MYSQL = /\b(?:engine ?= ?innodb|auto_increment|utf8mb4)\b/i;

/**
 * The database that an SQL file is for. It is stated by the file's folders, its inner extension (`a.mysql.sql`), or the
 * record that Prisma or Drizzle keeps beside it; otherwise it is a guess from the words in it, or in the first
 * migrations of its series.
 */
export async function dialectOf(
  { path, text }: Source,
  codebase: Codebase,
): Promise<{ name: SqlDialect; isStated: boolean } | undefined> {
  const records = await codebase.read([
    `${dirname(dirname(path))}/migration_lock.toml`,
    `${dirname(path)}/meta/_journal.json`,
  ]);
  const providers = records.flatMap(
    (record) => /\b(?:provider|dialect)"?\s*[=:]\s*"(\w+)/.exec(record.text)?.[1] ?? [],
  );
  const parts = path.split("/");
  // A file's own name may say what it is about, as `move_from_mysql.sql` does.
  const name = (parts.pop() ?? "").replace(/^[^.]*[-_][^.]*[-_][^.]*/, "");
  for (const clue of [...providers, name, ...parts.reverse()]) {
    const [first, second] = NAMES.filter(([, pattern]) => pattern.test(clue));
    if (first) return second ? undefined : { name: first[0], isStated: true };
  }
  const step = stepOf(path);
  const series = step
    ? (await codebase.listing()).filter((other) => other !== path && stepOf(other)?.series === step.series)
    : [];
  const first = await codebase.read(
    series
      .filter((other) => other.endsWith(".sql") && !isRollback(other))
      .sort()
      .slice(0, 3),
  );
  const guess = guessFrom(first.map((source) => source.text).join("\n")) ?? guessFrom(text);
  return guess && { name: guess, isStated: false };
}

function guessFrom(sql: string): SqlDialect | undefined {
  const plain = withoutLiterals(sql);
  if (OF_MYSQL.test(plain)) return "MySQL";
  return OF_POSTGRESQL.test(plain) && !plain.includes("`") ? "PostgreSQL" : undefined;
}
