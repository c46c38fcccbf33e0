import type { FileChange, Source } from "@ocrl/code";
import { isMigration } from "../../../database/migration-files.ts";
import { effectsOfSql } from "../../../database/sql.ts";
import { type LostKey, lostFrom, pattern } from "./lost-key.ts";

/** How many lines of a query may lie between a column and its table. */
const MAX_DISTANCE = 6;

/** The columns that a `CREATE TABLE` lost. */
export function lostColumns(file: FileChange): LostKey[] {
  if (!/create table/i.test(file.before.text)) return [];
  const kept = new Set(columnsIn(file.after).map((name) => name.split(".")[0]));
  return lostFrom(file, columnsIn).flatMap((name) => {
    const [table = "", column = ""] = name.split(".");
    if (!kept.has(table)) return [];
    const named = pattern`\b(?:FROM|from|INTO|into|UPDATE|update|JOIN|join) ["\x60]?${table}\b`;
    const read = pattern`(?:\b(?:SELECT|select|WHERE|where|AND|and|OR|or|SET|set|BY|by)\b[^"']*?|^\s*|(?:INTO|into) [^"']*?)(?<![\w$:{@.])(?:${table}\.)?${column}\b(?=\s*(?:[,)=<>"'\x60]|$)| (?:FROM|from|IS|is|IN|in|LIKE|like|AS|as|DESC|desc|ASC|asc)\b)`;
    return {
      kind: "column",
      file,
      name,
      word: column,
      isReadBy(text, source, line) {
        const offset = source.offsetOf(line) + text.search(pattern`\b${column}\b`);
        const node = source.facts?.tree.nodeAt({ start: offset, end: offset + column.length });
        const query = source.language
          ? [node, node?.parent].findLast((one) => one?.role === "string")?.text
          : source.slice({ first: line - MAX_DISTANCE, last: line + MAX_DISTANCE });
        // With a join, the column may be another table's.
        const isOwn = text.includes(name) || !/\bjoin\b/i.test(query ?? "");
        return read.test(text) && named.test(query ?? "") && isOwn;
      },
      mayBeDefinedIn: (source) => !isMigration(source.path) && columnsIn(source).includes(name),
    };
  });
}

function columnsIn({ text }: Source): string[] {
  const statements = text.split(/(?=\b(?:create|alter) table)/i).slice(/^(?:create|alter) table/i.test(text) ? 0 : 1);
  return statements
    .flatMap(effectsOfSql)
    .flatMap(({ change, name }) => (change === "added" && name.includes(".") ? name : []));
}
