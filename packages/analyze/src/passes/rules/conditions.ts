import { type Extent, type FlowQuery, type Span, traceToSource } from "@ocrl/code";
import type { Flow, Regexes } from "@ocrl/contracts";
import { captureOf, fillCaptures, type Hit } from "./hit.ts";
import { literally, sourcesOf } from "./regex.ts";
import { ownerOf, scopeOf } from "./scopes.ts";
import type { Side } from "./side.ts";

/** Every hit in a file asks the same of the whole file, and the answer takes as long as the file is. */
const FILE_WIDE = new Set(["file", "added", "removed"]);
const answers = new WeakMap<Side, Map<string, boolean>>();

/** The hit, with its trail if the case has a flow; or else, in words, the condition that it fails. */
export function judge(hit: Hit): Hit | string {
  const { require = {}, unless = {}, flow } = hit.case;
  for (const [scope, regexes] of Object.entries(require)) {
    if (!holds(hit, scope, regexes)) return `\`require.${scope}\` does not match`;
  }
  for (const [scope, regexes] of Object.entries(unless)) {
    if (holds(hit, scope, regexes)) return `\`unless.${scope}\` matches`;
  }
  if ((unless.after ?? unless.function ?? unless.before) && !isFunctionKnown(hit)) {
    return "the patch does not show the whole function";
  }
  if (!flow) return hit;
  const trail = trailOf(hit, flow);
  return trail ? { ...hit, trail } : "no source reaches it unsanitised";
}

function holds(hit: Hit, name: string, regexes: Regexes): boolean {
  const scope = scopeOf(hit, name);
  if (!scope) return false;
  return sourcesOf(regexes).some((template) => {
    const source = fillCaptures(template, hit, literally);
    const test = () => hit.case.engine(source).test(scope.text);
    if (!FILE_WIDE.has(name)) return test();
    const known = answers.get(hit.side) ?? new Map<string, boolean>();
    const key = `${name} ${hit.text === hit.side.source.text} ${source}`;
    const answer = known.get(key) ?? test();
    answers.set(hit.side, known.set(key, answer));
    return answer;
  });
}

/** That something is absent from a function cannot be told from a patch that shows only a part of it. */
function isFunctionKnown(hit: Hit): boolean {
  const { side } = hit;
  if (!side.file.partial || !side.syntax) return true;
  const owner = ownerOf(hit, side.syntax);
  if (!owner) return false;
  const { first, last } = side.linesOf(owner);
  return side.file.entry.hunks.some((hunk) => {
    const [start, count] = side.name === "added" ? [hunk.new_start, hunk.new_lines] : [hunk.old_start, hunk.old_lines];
    // A function that runs to the hunk's last line may go on beyond it, unless the change wrote it.
    return start <= first && last + Number(!side.changed.has(first)) < start + count;
  });
}

function trailOf(hit: Hit, flow: Flow): Span[] | undefined {
  const { syntax, bindings } = hit.side;
  const sink = flow.sink ? captureOf(hit, flow.sink) : (captureOf(hit, "SINK") ?? captureOf(hit, "ARGS"));
  if (!syntax || !bindings || !sink) return undefined;
  const [span] = syntax.around(sink);
  if (!span) return undefined;
  // A regex may capture a run of arguments, or only the start of an expression.
  const inside = span.children.filter(({ start, end }) => sink.start <= start && end <= sink.end);
  const values = span.start < sink.start && inside.length > 0 ? inside : [span];
  const query = queryOf(hit, flow);
  const textQuery = queryOf(hit, { through: flow.through }, flow.contains);
  for (const value of values) {
    const trail = traceToSource(value, syntax, bindings, query);
    if (trail && (!flow.contains || traceToSource(value, syntax, bindings, textQuery))) return trail;
  }
  return undefined;
}

function queryOf(hit: Hit, flow: Flow, text?: Regexes): FlowQuery {
  const { engine } = hit.case;
  const anyOf = (regexes: Regexes | undefined) => {
    const compiled = sourcesOf(regexes).map(engine);
    return (code: string) => compiled.some((regex) => regex.test(code));
  };
  const [isParameter, isTrusted] = [anyOf(flow.parameters), anyOf(flow.trusted)];
  return {
    isSource: anyOf(flow.sources),
    isSourceText: anyOf(text),
    isSanitizer: anyOf(flow.sanitizers),
    carries: flow.through ? anyOf(flow.through) : () => true,
    isSuspect: (declaration) => isParameter(declaration) && !isTrusted(declaration),
    isChecked(name: string, { start, end }: Extent) {
      const before = flow.checks && scopeOf({ ...hit, start, end }, "before")?.text;
      if (!before?.includes(name)) return false;
      return sourcesOf(flow.checks).some((check) =>
        engine(check.replaceAll("$VALUE", () => literally(name))).test(before),
      );
    },
  };
}
