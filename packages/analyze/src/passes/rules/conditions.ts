import type { Regexes } from "@ocrl/contracts";
import { traced } from "./flow.ts";
import { fillCaptures, type Hit } from "./hit.ts";
import { literally, regexOf, sourcesOf } from "./regex.ts";
import type { Side } from "./side.ts";
import { ownerOf, scopeOf } from "./text-scopes.ts";
import { type Context, MAX_STEPS, meets, testOf } from "./where/compile.ts";

/** Every hit in a file asks the same of the whole file, and the answer takes as long as the file is. */
const FILE_WIDE = new Set(["file", "added", "removed"]);
const answers = new WeakMap<Side, Map<string, boolean>>();

/** What `judge` says when the conditions were too costly to decide. */
export const UNDECIDED = `its conditions take over ${MAX_STEPS} steps here`;

/** The hit, with what its conditions captured and its trail if the case has a flow; or else, in words, why it fails. */
export function judge(found: Hit): Hit | string {
  const { where, except } = found.case;
  const node = where.length + except.length > 0 ? (found.node ?? found.side.facts?.tree.nodeAt(found)) : undefined;
  if (!node) return where.length > 0 ? "`where` needs code" : withoutWhere(found);
  let outcome: Hit | string = "`where` does not hold";
  const budget = { left: MAX_STEPS };
  const conclude = (context: Context): boolean => {
    const hit = { ...found, group: (name: string) => context.captures[name] ?? found.group(name) };
    const exception = except.findIndex((one) => meets(node, one, context));
    outcome = exception < 0 ? withoutWhere(hit) : `exception ${exception + 1} holds`;
    return typeof outcome !== "string";
  };
  const from =
    (index: number) =>
    (context: Context): boolean => {
      const condition = where[index];
      return condition === undefined ? conclude(context) : testOf(condition)(node, context, from(index + 1));
    };
  from(0)({ hit: found, captures: {}, budget });
  return budget.left < 0 ? UNDECIDED : outcome;
}

function withoutWhere(hit: Hit): Hit | string {
  const { require = {}, unless = {}, flow } = hit.case;
  for (const [scope, regexes] of Object.entries(require)) {
    if (!holds(hit, scope, regexes)) return `\`require.${scope}\` does not match`;
  }
  for (const [scope, regexes] of Object.entries(unless)) {
    if (holds(hit, scope, regexes)) return `\`unless.${scope}\` matches`;
  }
  if (hit.side.file.partial && hit.case.readsWholeFunction && !isFunctionKnown(hit))
    return "the patch does not show the whole function";
  return flow ? (traced(hit, flow) ?? "no source reaches it unsanitised") : hit;
}

function holds(hit: Hit, name: string, regexes: Regexes): boolean {
  const scope = scopeOf(hit, name);
  if (!scope) return false;
  return sourcesOf(regexes).some((template) => {
    const source = fillCaptures(template, hit, literally);
    const test = () => regexOf(source).test(scope.text);
    if (!FILE_WIDE.has(name)) return test();
    const known = answers.get(hit.side) ?? new Map<string, boolean>();
    const key = `${name} ${hit.isVerbatim} ${source}`;
    const answer = known.get(key) ?? test();
    answers.set(hit.side, known.set(key, answer));
    return answer;
  });
}

/** That something is absent from a function cannot be told from a patch that shows only a part of it. */
function isFunctionKnown(hit: Hit): boolean {
  const { side } = hit;
  if (!side.facts) return true;
  const owner = ownerOf(side.facts.tree.nodeAt(hit));
  if (!owner) return false;
  const { first, last } = side.source.linesOf(owner);
  return side.file.entry.hunks.some((hunk) => {
    const [start, count] = side.name === "added" ? [hunk.new_start, hunk.new_lines] : [hunk.old_start, hunk.old_lines];
    // A function that runs to the hunk's last line may go on beyond it, unless the change wrote it.
    return start <= first && last + Number(!side.changed.has(first)) < start + count;
  });
}
