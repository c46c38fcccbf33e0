import { posix } from "node:path";
import { ancestorsOf, type FileChange, type Node, positionalOf, type Source, wordsOf } from "@ocrl/code";
import { groupBy, type SummaryItem } from "@ocrl/contracts";
import { compared, type Declared, stringArgument, touches, withoutValues } from "./sides.ts";
import { type Effect, effectsOfSql } from "./sql.ts";

const MIGRATION = /(?:^|\/)(?:migrations?|migrate|alembic\/versions|changelog)\/|migrations?\.\w+$/i;
/** From here on, a migration undoes itself. */
const UNDOING =
  /^.{0,40}\b(?:(?:function|def|async|void|func) down(?:grade)?\b|exports\.down\b|down ?[:(]|(?:goose|migrate:?) ?down\b)/im;
const CHANGES: Record<string, Effect["change"]> = {
  add: "added",
  create: "added",
  drop: "removed",
  remove: "removed",
  delete: "removed",
  alter: "changed",
  change: "changed",
  rename: "changed",
};

export function isMigration(path: string): boolean {
  return MIGRATION.test(path);
}

export function databaseChanges(file: FileChange): SummaryItem[] {
  const { path, entry } = file;
  if (path.endsWith(".prisma")) return withoutOwnColumns(compared(file, prismaModels).map(withoutValues));
  const mayHave = file.after.language
    ? isMigration(path) || touches(file, /\b(?:table|column|index)\b/i)
    : /\.sql$|migrat|changelog.*\.xml$/i.test(path);
  if (!mayHave || /[./_]down\.sql$|\.md$/.test(path)) return [];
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

function effectsIn(source: Source): Effect[] {
  const { path, text, facts } = source;
  const end = (isMigration(path) ? UNDOING.exec(text)?.index : undefined) ?? text.length;
  if (path.endsWith(".xml")) return effectsOfLiquibase(text);
  if (!facts) return effectsOfSql(text.slice(0, end));
  const upward = (nodes: readonly Node[]): Node[] => nodes.filter(({ start }) => start < end);
  return [
    ...upward(facts.all("string")).flatMap(({ name }) =>
      /^\s*(?:create|alter|drop)\s/i.test(name) ? effectsOfSql(name) : [],
    ),
    ...(isMigration(path) ? upward(facts.all("call")).flatMap(effectsOfCall) : []),
  ];
}

/** `add_column("a", "b")`, `AddField(model_name="a", name="b")` and their kin, in any spelling. */
function effectsOfCall(call: Node): Effect[] {
  const [verb = "", noun] = wordsOf(call.name);
  const change = Object.hasOwn(CHANGES, verb) ? CHANGES[verb] : undefined;
  const builder = ancestorsOf(call).find(
    (around) => isBuilder(around) && call.start > (positionalOf(around)[0]?.end ?? 0),
  );
  const own = stringArgument(call, "name", "old_name");
  if (builder && !isBuilder(call)) {
    const isColumn =
      own !== undefined &&
      !call.part("object")?.part("arguments") &&
      !call.part("callee")?.part("object")?.part("arguments");
    const isKey = /index|foreign$|unique|primary/i.test(call.name);
    return isColumn && !isKey ? [{ change: change ?? "added", name: `${stringArgument(builder)}.${own}` }] : [];
  }
  if (!change) return [];
  if (noun === "table" || noun === "model" || (/^\W*Schema\b/.test(call.text) && noun !== "column")) {
    return own && verb !== "alter" ? [{ change, name: own }] : [];
  }
  if (noun !== "column" && noun !== "field") return [];
  const table = stringArgument(call, "table", "model_name", "table_name");
  const second = positionalOf(call)[1];
  const column = second ? (second.role === "call" ? stringArgument(second) : second.name) : own;
  return table && column ? [{ change, name: `${table}.${column}` }] : [];
}

/** `Schema::table("a", function ($table) { … })`, in which each call makes a column. */
function isBuilder(node: Node): boolean {
  if (node.role !== "call" || !/^(?:create|alter|change)?_?(?:table)?$/i.test(node.name)) return false;
  return positionalOf(node).at(-1)?.role === "function" && stringArgument(node) !== undefined;
}

function effectsOfLiquibase(xml: string): Effect[] {
  const elements = xml.matchAll(
    /<(create|add|drop|modify|rename)(Table|Column|DataType)\s([^<>]{0,500})>((?:\s*<\/?(?:column|constraints)\b[^<>]{0,500}>){0,200})/g,
  );
  return [...elements].flatMap(([, verb = "", noun, attributes = "", inner = ""]) => {
    const change = CHANGES[verb] ?? "changed";
    const table = /ableName="(\w+)"/.exec(attributes)?.[1] ?? "";
    const columns = noun === "Table" ? [] : [...(attributes + inner).matchAll(/(?:olumnName|\sname)="(\w+)"/g)];
    return columns.length > 0
      ? columns.map(([, column]) => ({ change, name: `${table}.${column}` }))
      : { change, name: table };
  });
}

function prismaModels({ lines }: Source): Declared[] {
  let model: string | undefined;
  return lines.flatMap((line): Declared[] => {
    const [first = "", ...rest] = line
      .replace(/\/\/.*/, "")
      .trim()
      .split(/\s+/);
    if (rest.at(-1) === "{") model = first === "model" || first === "enum" ? rest[0] : undefined;
    else if (first === "}") model = undefined;
    else return model && /^\w/.test(first) ? [{ name: `${model}.${first}`, value: rest.join(" ") }] : [];
    return model ? [{ name: model }] : [];
  });
}
