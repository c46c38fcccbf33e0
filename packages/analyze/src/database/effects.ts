import { ancestorsOf, type Node, positionalOf, receiverOf, type Source, wordsOf } from "@ocrl/code";
import { stringArgument } from "../context/string-argument.ts";
import { isMigration } from "./migration-files.ts";
import { type Effect, effectsOfSql, withoutRebuilds } from "./sql.ts";

/** From here on, a migration undoes itself. */
const UNDOING =
  /^.{0,40}\b(?:(?:function|def|async|void|func) down(?:grade)?(?:\b|(?<=func down)\w)|exports\.down\b|down ?[:(]|const down\b|(?:goose|migrate:?) ?down\b)/im;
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
/** As Rails, Alembic, Entity Framework, Sequelize, Knex and Liquibase write it. */
const NOT_NULL = /\b(?:null|nullable|allowNull)\s*(?::|=>?)\s*"?false|\.notNullable\(\)/i;
/** Alembic's `default=` is applied by Python, and not to the rows that exist. */
const HAS_DEFAULT =
  /server_default|\bdefault(?::|\s*=>|Value|To\b)|computed|autoincrement|identity|\.alter\(\)|\bvalue\w*="/i;

/** What a file does to the schema when it is run, or with `down` when it is rolled back. */
export function effectsIn(source: Source, direction: "up" | "down" = "up"): Effect[] {
  const { path, text, facts } = source;
  if (path.endsWith(".xml")) return direction === "up" ? effectsOfLiquibase(text) : [];
  const all = !facts
    ? effectsOfSql(text)
    : [
        ...facts
          .all("string")
          .flatMap(({ name, start }) =>
            /^\s*(?:create|alter|drop|rename)\s/i.test(name) && !isReverse(text, start)
              ? effectsOfSql(name).map((effect) => ({ ...effect, offset: start + effect.offset }))
              : [],
          ),
        ...(isMigration(path) ? facts.all("call").flatMap(effectsOfCall) : []),
      ].sort((a, b) => a.offset - b.offset);
  const end = (isMigration(path) ? UNDOING.exec(text)?.index : undefined) ?? text.length;
  return withoutRebuilds(all.filter(({ offset }) => offset < end === (direction === "up")));
}

function isReverse(text: string, start: number): boolean {
  return /reverse_sql ?= ?\[?\s*$/.test(text.slice(Math.max(start - 60, 0), start));
}

/** `add_column("a", "b")`, `AddField(model_name="a", name="b")` and their kin, in any spelling. */
function effectsOfCall(call: Node): Effect[] {
  const [verb = "", noun] = wordsOf(call.name);
  const change = Object.hasOwn(CHANGES, verb) ? CHANGES[verb] : undefined;
  const ancestors = ancestorsOf(call);
  const builder = ancestors.find((around) => isBuilder(around) && call.start > (positionalOf(around)[0]?.end ?? 0));
  const own = stringArgument(call, "name", "old_name");
  const offset = call.start;
  const positional = positionalOf(call);
  const renamed = (prefix: string, place: number): Pick<Effect, "renamedTo"> => {
    const to =
      namedString(call, "new_name", "newName", "new_column_name") ??
      (verb === "rename" ? positional[place]?.name : undefined);
    return to ? { renamedTo: prefix + to } : {};
  };
  if (builder && !isBuilder(call)) {
    const isColumn = own !== undefined && !receiverOf(call)?.part("arguments") && receiverOf(call)?.name !== "Schema";
    if (!isColumn || /index|foreign$|unique|primary|^has|^raw$|constraint/i.test(call.name) || !receiverOf(call))
      return [];
    const table = stringArgument(builder);
    const chain = ancestors.findLast((around) => around.start === call.start && around.role === "call") ?? call;
    if (/(?:->change|\.alter)\(\)/.test(chain.text)) return [{ change: "changed", name: `${table}.${own}`, offset }];
    const isRequired = !change && !/^create/i.test(builder.name) && refusesNull(chain.text);
    const names = positional.flatMap((one) =>
      one.role === "list" ? one.children.map(({ inner }) => inner.children[0] ?? inner) : one,
    );
    const columns =
      change === "removed"
        ? names.flatMap((one) => /^\W(\w+)\W?$|^(\w+)$/.exec(one.text)?.slice(1).find(Boolean) ?? [])
        : [own];
    return columns.map((column) => ({
      change: change ?? "added",
      name: `${table}.${column}`,
      offset,
      isRequired,
      ...renamed(`${table}.`, 1),
    }));
  }
  if (!change) return [];
  if (noun === "table" || noun === "model" || (/^\W*Schema\b/.test(call.text) && noun !== "column")) {
    return own && verb !== "alter" ? [{ change, name: own, offset, ...renamed("", 1) }] : [];
  }
  if (noun !== "column" && noun !== "field") return [];
  // Alembic's `with op.batch_alter_table("a") as batch:` names the table for the calls inside.
  const batch = /batch_alter_table\(\s*["'](\w+)/.exec(
    ancestors.find(({ role }) => role === "with")?.text.slice(0, 200) ?? "",
  )?.[1];
  // In Doctrine's `$table->addColumn("b", "string")` the table is an object, whose name is not known here.
  if (!batch && /table$/i.test(receiverOf(call)?.name ?? "")) return [];
  const table = batch ?? stringArgument(call, "table", "model_name", "table_name");
  const second = positional[batch ? 0 : 1];
  const column = second ? (second.role === "call" ? stringArgument(second) : second.name) : own;
  if (!table || !column) return [];
  const isRequired = change === "added" && (noun === "field" ? isRequiredInDjango(call.text) : refusesNull(call.text));
  return [{ change, name: `${table}.${column}`, offset, isRequired, ...renamed(`${table}.`, 2) }];
}

function namedString(call: Node, ...names: string[]): string | undefined {
  return call.parts("arguments").some(({ name, role }) => role === "pair" && names.includes(name))
    ? stringArgument(call, ...names)
    : undefined;
}

function refusesNull(definition: string): boolean {
  return NOT_NULL.test(definition) && !HAS_DEFAULT.test(definition);
}

/** A field is required unless it says otherwise. A blank text field starts as the empty string. */
function isRequiredInDjango(definition: string): boolean {
  return (
    /\bmodels\.\w+\(/.test(definition) &&
    !/default ?=|(?:null|blank|auto_now\w*) ?= ?True|ManyToMany|Generated|AutoField|NullBoolean/.test(definition)
  );
}

/** `Schema::table("a", function ($table) { … })`, in which each call makes a column. */
function isBuilder(node: Node): boolean {
  if (node.role !== "call" || !/^(?:create|alter|change)?_?(?:table)?$/i.test(node.name)) return false;
  return positionalOf(node).at(-1)?.role === "function" && stringArgument(node) !== undefined;
}

function effectsOfLiquibase(xml: string): Effect[] {
  const elements = xml.matchAll(
    /<rollback>[\s\S]*?<\/rollback>|<(create|add|drop|modify|rename)(Table|Column|DataType)\s([^<>]{0,500})>((?:\s*<\/?(?:column|constraints)\b[^<>]{0,500}>){0,200})/g,
  );
  return [...elements].flatMap(({ 1: verb, 2: noun, 3: attributes = "", 4: inner = "", index: offset }): Effect[] => {
    if (!verb) return [];
    const change = CHANGES[verb] ?? "changed";
    const table = /(?:\bt|oldT)ableName="(\w+)"/.exec(attributes)?.[1] ?? "";
    const to = /new(?:Table|Column)Name="(\w+)"/.exec(attributes)?.[1];
    if (noun === "Table") return [{ change, name: table, offset, renamedTo: to }];
    return [attributes, ...inner.split(/<column\b/)].flatMap((definition) => {
      const column = /(?:\bcolumnName|oldColumnName|\sname)="(\w+)"/.exec(definition)?.[1];
      const isRequired = change === "added" && refusesNull(definition);
      return column
        ? { change, name: `${table}.${column}`, offset, isRequired, renamedTo: to && `${table}.${to}` }
        : [];
    });
  });
}
