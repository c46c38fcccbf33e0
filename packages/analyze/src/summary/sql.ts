// Reads just the heads of statements, which all dialects share, so a fragment inside a program will do.
import type { SummaryItem } from "@ocrl/contracts";

/** What a statement does to a table, a column (`table.column`) or an index. */
export interface Effect extends Pick<SummaryItem, "change" | "name"> {
  /** How a column is defined. */
  value?: string;
}

const NAME = String.raw`(?:if (?:not )?exists )?(?:only )?(?:\w+\.)?(\w+)`;
const STATEMENT = new RegExp(
  String.raw`\b(create|drop|alter) (?:or replace )?(?:unique |virtual |materialized )?(table|index|view|type)(?: concurrently)? ${NAME}([^;]*)`,
  "gi",
);
const CLAUSE = new RegExp(`^ ?(add|drop|alter|modify|change|rename)(?: column)? ${NAME}`, "i");
const RENAME = new RegExp(`alter (?:table|type) ${NAME} rename to ${NAME}`, "gi");
const NO_COLUMN = /^(?:constraint|primary|foreign|unique|check|key|index|fulltext|to)$/i;
const MAX_LENGTH = 500_000;

export function effectsOfSql(sql: string): Effect[] {
  const plain = sql
    .slice(0, MAX_LENGTH)
    .replace(/--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'/g, (text) =>
      text.startsWith("'") ? text.replace(/[^\w']/g, "") : " ",
    )
    .replace(/["`[\]]/g, "")
    .replace(/\s+/g, " ");
  const effects = [...plain.matchAll(STATEMENT)].flatMap(([, verb = "", kind = "", name = "", rest = ""]): Effect[] => {
    const change = changeOf(verb);
    if (kind.toLowerCase() !== "table") return [{ change, name: `${kind.toLowerCase()} ${name}` }];
    if (change === "changed") return partsOf(rest).map((clause) => altered(name, clause));
    const columns = partsOf(rest.slice(rest.indexOf("(") + 1)).flatMap((definition) => {
      const column = /^ ?(\w+) /.exec(definition)?.[1];
      return column && !NO_COLUMN.test(column) ? { change, name: `${name}.${column}`, value: definition.trim() } : [];
    });
    return [{ change, name }, ...(change === "added" ? columns : [])];
  });
  return withoutRebuilds(effects, [...plain.matchAll(RENAME)]);
}

/** To alter a table, a migration may drop it first, or copy it into another that then takes its name. */
function withoutRebuilds(effects: Effect[], renames: RegExpMatchArray[]): Effect[] {
  const subjectOf = ({ name }: Effect): string => name.replace(/^type |\..*/g, "");
  const [added, removed] = ["added", "removed"].map(
    (change) =>
      new Map(
        effects.flatMap((effect, index) =>
          effect.change === change ? [[effect.name.replace(/^type /, ""), index]] : [],
        ),
      ),
  );
  // The name that lasts, and the passing one.
  const rebuilt = renames.flatMap(([, from = "", to = ""]) =>
    added?.has(from) ? [[to, from]] : removed?.has(to) ? [[from, to]] : [],
  );
  const passing = new Set(rebuilt.flat());
  const isMadeAgain = ({ change, name }: Effect, index: number): boolean =>
    change === "removed" && Number(added?.get(name)) > index;
  return [
    ...effects.filter((effect, index) => !passing.has(subjectOf(effect)) && !isMadeAgain(effect, index)),
    ...rebuilt.map(([name = ""]): Effect => ({ change: "changed", name })),
  ];
}

function altered(table: string, clause: string): Effect {
  const [, verb = "", column] = CLAUSE.exec(clause) ?? [];
  if (!column || NO_COLUMN.test(column)) return { change: "changed", name: table };
  return { change: changeOf(verb), name: `${table}.${column}` };
}

function changeOf(verb: string): Effect["change"] {
  return /^(?:create|add)$/i.test(verb) ? "added" : /^drop$/i.test(verb) ? "removed" : "changed";
}

/** Splits at the commas outside parentheses, and ends where an outer one closes. */
function partsOf(text: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of `${text})`.matchAll(/[(),]/g)) {
    if (mark !== ",") depth += mark === "(" ? 1 : -1;
    if (depth > 0 || (depth === 0 && mark !== ",")) continue;
    parts.push(text.slice(start, index));
    if (depth < 0) break;
    start = index + 1;
  }
  return parts;
}
