import { blanked, lineAround, type Source, type SyntaxFault } from "@ocrl/code";
import type { Codebase } from "../../../context/codebase.ts";
import { dialectOf } from "../../../database/dialect.ts";
import type { Format } from "./format.ts";

/** What psql reads for itself: the rows of a `COPY`, and its own commands. */
const OF_PSQL = /(?<=\bfrom stdin;\r?\n)[\s\S]*?^\\\.|^[ \t]*\\.*/gim;
/** What a driver or a migration tool fills in before the server sees it. */
const PLACEHOLDER = /(?<!:):['"]?\w|\?|[$#]\{|%[s(]|[@$][a-z_]|\{\w|<\w+>|\\[a-z]|\/\*|^\s*(?:go|\/)\s*$/i;

export async function postgresqlFormat(source: Source, codebase: Codebase): Promise<Format | undefined> {
  const dialect = /\.(?:pg|p)?sql$/i.test(source.path) ? await dialectOf(source, codebase) : undefined;
  if (dialect?.name !== "PostgreSQL") return undefined;
  return {
    title: dialect.name,
    faultsIn: async (text) => (await faultsIn(text)).map((fault) => ({ isUnsure: !dialect.isStated, ...fault })),
  };
}

async function faultsIn(text: string): Promise<SyntaxFault[]> {
  const sql = text.replace(OF_PSQL, blanked);
  if (sql.trim() === "") return [];
  const { loadModule, parseSync, hasSqlDetails } = await import("libpg-query");
  await loadModule();
  try {
    parseSync(sql);
    return [];
  } catch (error) {
    if (!hasSqlDetails(error) || !error.sqlDetails) throw error;
    // The position counts code points.
    const offset = [...sql].slice(0, error.sqlDetails.cursorPosition).join("").length;
    const line = lineAround(sql, offset).replace(/(?<!:)'[^']*'/g, "");
    // In a file of named queries, or one that psql's commands divide, a statement needs no semicolon.
    if (PLACEHOLDER.test(line) || /^\s*(?:--\s*(?:name:|:name)|\\g)/m.test(text)) return [];
    const words = (error.message.split("\n")[0] ?? "").slice(0, 120);
    const isDivided = /^\s*--\s*(?:changeset|>|;;|\+|migrate:)|--> statement-breakpoint/m.test(text);
    if (isDivided && /^\s*--.*\s*$/.test(sql.slice(0, offset).trimEnd().split("\n").at(-1) ?? "")) return [];
    return [{ offset, kind: "parser", text: words }];
  }
}
