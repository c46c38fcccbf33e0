import { ancestorsOf, factsOf, isTest, type Node, type Source, statementOf, wordsOf } from "@ocrl/code";
import { stringArgument } from "../../../context/string-argument.ts";
import { isMigration } from "../../../database/migration-files.ts";
import { statementsOf } from "../../../database/sql.ts";
import { evidenceAt } from "../evidence.ts";
import { FILES_TO_SEARCH } from "../limits.ts";
import { lineOf, type Migration, type Problem, type Surroundings } from "./migration.ts";
import { declarationsIn } from "./models.ts";

interface Subject {
  table: string;
  column: string | undefined;
}

/** Code there is about the schema as it once was. */
const OF_THE_PAST = /migrat|upgrade|legacy|(?:^|\/)(?:docs?|examples?)\//i;
const QUERIED = /\b(?:from|join|into|update) (?:only )?(?:\w+\.)?(\w+)(?: (?:as )?(\w+))?/gi;
/** The calls and settings with which query builders and mappers name a table. */
const NAMES_TABLE =
  /^(?:table|from|into|knex|(?:pg|mysql|sqlite)Table|Table|Entity|selectFrom|insertInto|updateTable|__tablename__)$/;

/** Tables and columns that the change's migrations leave dropped or renamed, and that queries or models still name. */
export async function staleColumns(migration: Migration, around: Surroundings): Promise<Problem[]> {
  const { file, effects, step } = migration;
  const { codebase, limits, say } = around;
  // An edit to an old migration says nothing of the schema that the later ones leave.
  if (file.entry.status !== "added") return [];
  const made = new Set(
    around.migrations
      .filter((other) => other.step?.series === step?.series && other.file.path >= file.path)
      .flatMap((other) =>
        other.effects.flatMap(
          ({ change, name, renamedTo }) => renamedTo ?? (change === "added" ? name.replace(/^view /, "") : []),
        ),
      )
      .map((name) => name.toLowerCase()),
  );
  const gone = effects.filter(
    ({ change, name, renamedTo }) =>
      (change === "removed" || renamedTo) && /^\w+(?:\.\w+)?$/.test(name) && !made.has(name.toLowerCase()),
  );
  if (gone.length === 0) return [];
  const found = await codebase.filesWith([...new Set(gone.map(({ name }) => name.replace(/.*\./, "")))]);
  const paths = found.filter(
    (path) => !isMigration(path) && !OF_THE_PAST.test(path) && isOfSameDatabase(path, file.path),
  );
  const sources = (await codebase.read(limits.take(paths, FILES_TO_SEARCH, () => [file.path]))).filter(
    (source) => !isTest(source),
  );
  return gone.flatMap((effect) => {
    const [table = "", column] = effect.name.split(".");
    const evidence = sources.flatMap((source) =>
      linesUsing(source, { table, column }, file.path).map((line) => evidenceAt(source, line)),
    );
    const [first] = evidence;
    if (!first) return [];
    const words = say.stale(effect.name, effect.renamedTo, `${first.path}:${first.line}`);
    return { rule: "stale-column", path: file.path, line: lineOf(file.after, effect), ...words, evidence };
  });
}

/** In a repository with several databases, each has a folder for its migrations and one for its queries. */
function isOfSameDatabase(path: string, migration: string): boolean {
  const [own, other] = [migration, path].map((each) =>
    /postgres|mysql|sqlite|clickhouse/i.exec(each)?.[0].toLowerCase(),
  );
  return !own || !other || own === other;
}

function linesUsing(source: Source, subject: Subject, migration: string): number[] {
  const { table, column } = subject;
  const { path, text } = source;
  if (!text.toLowerCase().includes(table.toLowerCase()) || !text.includes(column ?? table)) return [];
  const isOwnModel = path.endsWith(".prisma")
    ? migration.endsWith("/migration.sql")
    : migration.startsWith(`${path.replace(/models(?:\/[^/]+)?\.py$/, "")}migrations/`);
  const declared = (isOwnModel ? declarationsIn(source) : []).filter(
    (one) => one.table.toLowerCase() === table.toLowerCase() && (column === undefined || one.column === column),
  );
  const inSql = (sql: string, start: number): number[] =>
    statementsOf(sql).flatMap(({ plain, offset }) =>
      queries(plain, subject) ? lineOf(source, { name: column ?? table, offset: start + offset }) : [],
    );
  if (path.endsWith(".sql")) return inSql(text, 0);
  const strings = source.facts?.all("string") ?? [];
  const lines = strings.flatMap((string) =>
    string.name === table
      ? inBuilder(string, column).map(({ start }) => source.lineAt(start))
      : inSql(string.name, string.start),
  );
  return [...new Set([...declared.slice(0, 1).map(({ line }) => line), ...lines])];
}

function queries(statement: string, { table, column }: Subject): boolean {
  if (!/^\(?(?:select .* from|with .* as|insert .*into|update .* set|delete from) /i.test(`${statement} `))
    return false;
  const tables = [...statement.matchAll(QUERIED)];
  const own = tables.filter(([, name]) => name?.toLowerCase() === table.toLowerCase());
  if (own.length === 0 || new RegExp(`\\b${table} as ?\\(`, "i").test(statement)) return false;
  if (column === undefined) return true;
  if (new RegExp(`\\bas ${column}\\b`, "i").test(statement) && !new RegExp(`\\.${column}\\b`).test(statement))
    return false;
  const qualifiers = [table, ...own.flatMap(([, , alias]) => alias ?? [])].join("|");
  const bare = own.length === tables.length ? `|(?<![\\w.:@$'{])${column}` : "";
  return new RegExp(`(?:\\b(?:${qualifiers})\\.${column}${bare})(?![\\w('])`, "i").test(statement);
}

/** Given a string that is the table's name: where the query or the model that it starts names the column. */
function inBuilder(name: Node, column: string | undefined): Node[] {
  const ancestors = ancestorsOf(name);
  const holder = ancestors
    .slice(0, 4)
    .find(({ role }) => role === "call" || role === "annotation" || role === "binding");
  const namesTable =
    holder &&
    NAMES_TABLE.test(holder.name) &&
    (holder.role === "binding" || stringArgument(holder, "name") === name.name);
  if (!namesTable) return [];
  if (column === undefined) return [name];
  const model = holder.role === "call" ? undefined : ancestors.find(({ role }) => role === "class");
  const whole = model ?? statementOf(holder);
  if (!model && /join/i.test(whole.text)) return [];
  const inside = (nodes: readonly Node[] = []): Node[] =>
    nodes.filter(({ start, end }) => whole.start <= start && end <= whole.end);
  const facts = factsOf(name);
  const isColumn = (field: Node): boolean =>
    !field.function &&
    wordsOf(field.name).join("_") === column &&
    /column/i.test(field.text) &&
    !/["']/.test(field.text);
  return [
    ...inside(facts.all("string")).filter((one) => one.name === column && (!model || !one.function)),
    ...(model ? inside(facts.all("binding")).filter(isColumn) : []),
  ].slice(0, 1);
}
