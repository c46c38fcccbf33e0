// What one migration gets wrong by itself.

import { dialectOf } from "../../../database/dialect.ts";
import { effectsIn } from "../../../database/effects.ts";
import { isMigration } from "../../../database/migration-files.ts";
import { statementsOf, withoutLiterals } from "../../../database/sql.ts";
import { lineOf, type Migration, mentions, othersInSeries, type Problem, type Surroundings } from "./migration.ts";

const QUOTED_NAME =
  /\b(?:table(?: if(?: not)? exists)?|column|(?:insert|replace)(?: ignore)? into|(?<!on )update|delete from|references|index|constraint|add|drop)\s+"(\w+)"|^[ \t]*"(\w+)"\s+(?:(?:var)?char|\w*int|integer|\w*text|datetime|timestamp|boolean|json|\w*blob|decimal)\b/gim;
const INDEX = /^create (?:unique )?index\b.*? on (?:only )?(?:\w+\.)?(\w+) ?(?:using \w+ ?)?\(([\w, ]+)\)/i;

export async function requiredColumns({ file, effects }: Migration, around: Surroundings): Promise<Problem[]> {
  const required = effects.filter(({ isRequired }) => isRequired);
  // MySQL fills such a column with the zero of its type.
  if (required.length === 0 || (await dialectOf(file.after, around.codebase))?.name === "MySQL") return [];
  const created = new Set(
    around.migrations
      .flatMap((one) => effectsIn(one.file.after))
      .flatMap(({ change, name }) => (change === "added" ? name.toLowerCase() : [])),
  );
  return required.flatMap((effect) => {
    const table = effect.name.replace(/\..*/, "").replace(/\W/g, ".");
    const isEmptied = new RegExp(`(?:delete from|truncate(?: table)?)\\W+${table}\\W*(?:;|cascade|$)`, "im").test(
      file.after.text,
    );
    if (isEmptied || created.has(table.toLowerCase())) return [];
    return {
      rule: "required-column",
      path: file.path,
      line: lineOf(file.after, effect),
      ...around.say.required(effect.name),
    };
  });
}

/** Backticks in a file for PostgreSQL are left to its parser. */
export async function wrongQuotes({ files, codebase, say }: Surroundings): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { path, before, after, added } of files.filter((file) => file.path.endsWith(".sql"))) {
    const namesIn = (text: string) => [...withoutLiterals(text).matchAll(QUOTED_NAME)];
    const quoted = namesIn(after.text).map((match) => ({
      match,
      line: after.lineAt(match.index + match[0].indexOf('"')),
    }));
    const first = quoted.find(({ line }) => added.has(line));
    if (!first || namesIn(before.text).length > 0 || (await dialectOf(after, codebase))?.name !== "MySQL") continue;
    if (/sql_mode.*ansi/i.test(after.text) || (await codebase.filesWith(["ANSI_QUOTES"])).length > 0) continue;
    problems.push({
      rule: "wrong-sql-quotes",
      path,
      line: first.line,
      ...say.quotes(first.match[1] ?? first.match[2] ?? ""),
    });
  }
  return problems;
}

/** A column counts as created if any migration so much as names it. */
export async function unknownColumns(migration: Migration, around: Surroundings): Promise<Problem[]> {
  const { path, after, added } = migration.file;
  if (!migration.step || !path.endsWith(".sql")) return [];
  const statements = statementsOf(after.text);
  const rest = statements.flatMap(({ plain }) => (INDEX.test(plain) ? [] : plain)).join(" ");
  const suspects = statements.flatMap(({ plain, offset }) => {
    const [, table = "", list = ""] = (added.has(after.lineAt(offset)) && INDEX.exec(plain)) || [];
    const columns = list.split(",").flatMap((item) => /\w+/.exec(item)?.[0] ?? []);
    return columns.filter((column) => !mentions(rest, column)).map((column) => ({ table, column, offset }));
  });
  if (suspects.length === 0) return [];
  const paths = (await around.codebase.listing()).filter(
    (other) =>
      other !== path && other.startsWith(`${migration.step?.series.replace(/\/[\d.]+$/, "")}/`) && isMigration(other),
  );
  const others = await around.codebase.read(paths);
  const siblings = new Set(await othersInSeries(migration, around));
  const suspect = suspects.find(
    ({ table, column }) =>
      !others.some(({ text }) => mentions(text, column)) &&
      // Only a series that creates the table is sure to hold all its columns.
      [after, ...others.filter((other) => siblings.has(other.path) && other.path.endsWith(".sql"))].some(({ text }) =>
        new RegExp(`create table (?:if not exists )?(?:\\W?\\w+\\W?\\.)?\\W?${table}\\W?\\s*\\((?!\\s*like)`, "i").test(
          text,
        ),
      ),
  );
  if (!suspect || others.length < paths.length) return [];
  const name = `${suspect.table}.${suspect.column}`;
  return [
    {
      rule: "unknown-column",
      path,
      line: lineOf(after, { name, offset: suspect.offset }),
      ...around.say.unknown(name),
    },
  ];
}

export function mismatchedRollbacks({ file, effects }: Migration, { say }: Surroundings): Problem[] {
  if (!effects.some(({ change }) => change === "removed")) return [];
  const [up, down] = [effectsIn(file.after), effectsIn(file.after, "down")];
  const tableOf = (name: string): string => name.replace(/\..*/, "");
  const isIn = (all: typeof up, name: string): boolean => all.some((one) => [one.name, one.renamedTo].includes(name));
  return down.flatMap((restored) => {
    const { change, name } = restored;
    if (change !== "added" || !name.includes(".") || isIn(up, name) || isIn(down, tableOf(name))) return [];
    const dropped = up.find(
      (one) => one.change === "removed" && one.name.startsWith(`${tableOf(name)}.`) && !isIn(down, one.name),
    );
    return dropped
      ? {
          rule: "mismatched-rollback",
          path: file.path,
          line: lineOf(file.after, restored),
          ...say.rollback(name, dropped.name),
        }
      : [];
  });
}
