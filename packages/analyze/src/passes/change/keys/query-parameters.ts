import { type FileChange, holderAs, isTestPath, type Node, type Source, usesOf } from "@ocrl/code";
import type { KeyMessages } from "../../../locales/keys.ts";
import type { Found } from "../graded.ts";
import { firstIn } from "../lines.ts";

interface Mismatch {
  /** The query, and the call that runs it. */
  nodes: Node[];
  words: Pick<Found, "message">;
}

const STATEMENT = /^\s*(?:SELECT\s[^;]*\bFROM|INSERT\s+INTO|UPDATE\s+\S+\s+SET|DELETE\s+FROM|WITH\s+\w+\s+AS)\s/i;
const MAY_HOLD_QUERY = /(?:[=(,] ?)(?:\$\d|\?|%s)[\s,;)"'`]/;
/** These take the values one by one; the others take a list. */
const VARIADIC = /^(?:Exec|Query|QueryRow)(?:Context)?$/;
const TAKES_LIST = /^(?:execute|query|run|get|all)$/;

/** Queries whose placeholders do not fit their values, in number or in numbering. */
export function queryMismatches(
  { path, added, removed, before, after, partial }: FileChange,
  say: KeyMessages,
): Found[] {
  if (partial || isTestPath(path) || !MAY_HOLD_QUERY.test(after.text)) return [];
  const changed = new Set([...added, ...removed.values()]);
  const mismatches = mismatchesIn(after, say);
  if (mismatches.length === 0 || mismatches.length <= mismatchesIn(before, say).length) return [];
  return mismatches.flatMap(({ nodes, words }) => {
    const line = nodes.map((node) => firstIn(after.linesOf(node), changed)).find(Boolean);
    return line ? { rule: "query-parameters", path, line, ...words } : [];
  });
}

function mismatchesIn({ facts, text }: Source, say: KeyMessages): Mismatch[] {
  const starts = [...text.matchAll(/["'`]\s*(?:SELECT|INSERT|UPDATE|DELETE|WITH)\s/gi)].map(({ index }) => index);
  return starts.flatMap((start) => {
    const inner = facts?.tree.nodeAt({ start, end: start + 1 });
    const query = [inner, inner?.parent, inner?.parent?.parent].findLast((node) => node?.role === "string");
    if (!query || !STATEMENT.test(query.name) || query.children.some(({ role }) => role === "interpolation")) return [];
    const use = onlyUseOf(query);
    const call = use && holderAs(use, "arguments");
    if (!use || !call || /printf|format/i.test(call.name)) return [];
    const sql = query.name.replace(/'[^']*'|--.*|\/\*.*?\*\//g, "");
    const numbers = new Set([...sql.matchAll(/(?<![\w$])\$(\d{1,3})\b/g)].map(([, digits]) => Number(digits)));
    const highest = Math.max(0, ...numbers);
    const gap = Array.from({ length: highest }, (_, index) => index + 1).find((number) => !numbers.has(number));
    if (gap) return { nodes: [query, call], words: say.skippedParameter(gap, highest) };
    // `??` and `?1` are other kinds of placeholder, and after `SET` one may stand for a whole row.
    const wanted = highest || (/\?[?\d|&]|(?:SET|VALUES) \?/i.test(sql) ? 0 : (sql.match(/\?|%s/g)?.length ?? 0));
    const given = valuesOf(call, use);
    if (
      wanted === 0 ||
      !given ||
      given.some(({ role }) => role === "spread" || role === "pair") ||
      given.length === wanted
    )
      return [];
    return { nodes: [query, call], words: say.parameterCount(wanted, given.length) };
  });
}

/** The string itself, or the one use of the variable that holds it. With more, clauses may be added to it. */
function onlyUseOf(query: Node): Node | undefined {
  const binding = holderAs(query, "value");
  if (binding?.role !== "binding") return query;
  const target = binding.part("target");
  const uses = target ? usesOf(target).filter((use) => use !== target) : [];
  return uses.length === 1 ? uses[0] : undefined;
}

function valuesOf(call: Node, query: Node): readonly Node[] | undefined {
  const all = call.parts("arguments");
  const rest = all.slice(all.indexOf(query) + 1);
  if (VARIADIC.test(call.name) && call.tree.language.calls.namesReceiver) return rest;
  return TAKES_LIST.test(call.name) && rest[0]?.role === "list" ? rest[0].children : undefined;
}
