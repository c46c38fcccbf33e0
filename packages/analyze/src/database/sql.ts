// Reads just the heads of statements, which all dialects share, so a fragment inside a program will do.
import { blanked } from "@ocrl/code";
import type { SummaryItem } from "@ocrl/contracts";

/** What a statement does to a table, a column (`table.column`) or an index. */
export interface Effect extends Pick<SummaryItem, "change" | "name"> {
  /** How a column is defined. */
  value?: string;
  /** Where its statement starts. */
  offset: number;
  /** The new name of what is renamed, in the form of `name`. */
  renamedTo?: string;
  /** It adds a column that takes no null and has no default to a table that exists. */
  isRequired?: boolean;
}

const NAME = String.raw`(?:if (?:not )?exists )?(?:only )?(?:\w+\.)?(\w+)`;
const STATEMENT = new RegExp(
  String.raw`\b(create|drop|alter) (?:or replace )?(?:unique |virtual |materialized )?(table|index|view|type)(?: concurrently)? ${NAME}([^;]*)`,
  "i",
);
const CLAUSE = new RegExp(`^ ?(add|drop|alter|modify|change|rename)(?: column)? ${NAME}(.*)`, "i");
const RENAME = new RegExp(`^ rename to ${NAME}`, "i");
const NO_COLUMN = /^(?:constraint|primary|foreign|unique|check|key|index|fulltext|to|partition)$/i;
const FILLS_ITSELF = /\b(?:default|(?:big|small)?serial|generated|identity|auto_?increment|as ?\()/i;
const MAX_LENGTH = 500_000;

export interface Statement {
  /** On one line, without comments or the quotes around names. Each string is one word. */
  plain: string;
  offset: number;
}

export function statementsOf(sql: string): Statement[] {
  return [...withoutLiterals(sql.slice(0, MAX_LENGTH)).matchAll(/[^;\s][^;]*/g)].map(({ 0: text, index }) => ({
    plain: text.replace(/["`[\]]/g, "").replace(/\s+/g, " "),
    offset: index,
  }));
}

/** Blanks for the comments, and in each string `_` for all but letters and digits, so that offsets hold. */
export function withoutLiterals(sql: string): string {
  return sql.replace(/--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'/g, (text) =>
    text.startsWith("'") ? text.replace(/[^\w']/g, "_") : blanked(text),
  );
}

export function effectsOfSql(sql: string): Effect[] {
  return statementsOf(sql).flatMap(({ plain, offset }) =>
    effectsOfStatement(plain).map((effect) => ({ ...effect, offset })),
  );
}

function effectsOfStatement(plain: string): Omit<Effect, "offset">[] {
  if (/^rename table /i.test(plain)) {
    return [...plain.matchAll(/(\w+) to (?:\w+\.)?(\w+)/gi)].map(([, name = "", renamedTo]) => ({
      change: "changed",
      name,
      renamedTo,
    }));
  }
  const [, verb, kind = "", name = "", rest = ""] = STATEMENT.exec(plain) ?? [];
  if (!verb) return [];
  const change = changeOf(verb);
  const renamedTo = RENAME.exec(rest)?.[1];
  if (kind.toLowerCase() !== "table") return [{ change, name: `${kind.toLowerCase()} ${name}`, renamedTo }];
  if (renamedTo) return [{ change, name, renamedTo }];
  if (change === "changed") return partsOf(rest).map((clause) => altered(name, clause));
  const columns = partsOf(rest.slice(rest.indexOf("(") + 1)).flatMap((definition) => {
    const column = /^ ?(\w+) /.exec(definition)?.[1];
    return column && !NO_COLUMN.test(column) ? { change, name: `${name}.${column}`, value: definition.trim() } : [];
  });
  return [{ change, name }, ...(change === "added" ? columns : [])];
}

/** To alter a table, a migration may drop it first, or copy it into another that then takes its name. */
export function withoutRebuilds(effects: Effect[]): Effect[] {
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
  const rebuilt = effects.flatMap(({ name, renamedTo: to }) => {
    const from = name.replace(/^type /, "");
    return !to || from.includes(".") ? [] : added?.has(from) ? [[to, from]] : removed?.has(to) ? [[from, to]] : [];
  });
  const passing = new Set(rebuilt.flat());
  const isMadeAgain = ({ change, name }: Effect, index: number): boolean =>
    change === "removed" && Number(added?.get(name)) > index;
  return [
    ...effects.filter((effect, index) => !passing.has(subjectOf(effect)) && !isMadeAgain(effect, index)),
    ...rebuilt.map(([name = ""]): Effect => ({ change: "changed", name, offset: 0 })),
  ];
}

function altered(table: string, clause: string): Omit<Effect, "offset"> {
  const [, verb = "", column, rest = ""] = CLAUSE.exec(clause) ?? [];
  if (!column || NO_COLUMN.test(column)) return { change: "changed", name: table };
  const change = changeOf(verb);
  const to = /^(?:rename|change)$/i.test(verb) ? /^ (?:to )?(\w+)/i.exec(rest)?.[1] : undefined;
  return {
    change,
    name: `${table}.${column}`,
    ...(to && to !== column && { renamedTo: `${table}.${to}` }),
    isRequired: change === "added" && /(?<! is) not null\b/i.test(rest) && !FILLS_ITSELF.test(rest),
  };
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
