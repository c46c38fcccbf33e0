import { type Extent, Span, syntaxErrorsOf } from "@ocrl/code";
import { type Regexes, withoutLineEnd } from "@ocrl/contracts";
import { astGrepConfig } from "./ast-grep.ts";
import type { Hit } from "./hit.ts";
import { holdsCapture, sourcesOf } from "./regex.ts";
import type { Case } from "./rule.ts";
import { scopeOf } from "./scopes.ts";
import type { Side } from "./side.ts";

/** Where to look: in what the change touches, or in the whole file. */
export type Reach = "near" | "everywhere";

/** What the case's matcher finds, before any condition is tested. */
export function findMatches(ruleCase: Case, side: Side, reach: Reach): Hit[] {
  // Most files lack what a case wants of the whole file, and need not be searched.
  const { file } = ruleCase.require ?? {};
  const isLacking =
    file && !holdsCapture(file) && !sourcesOf(file).some((one) => ruleCase.engine(one).test(side.source.text));
  if (isLacking) return [];
  return Object.entries(ruleCase.with ?? {}).reduce(
    (hits, [scope, regexes]) => hits.flatMap((hit) => withCaptures(hit, scope, regexes)),
    findBareMatches(ruleCase, side, reach),
  );
}

/** The hit once for each match in the scope, with that match's captures too. */
function withCaptures(hit: Hit, scope: string, regexes: Regexes): Hit[] {
  const extent = scopeOf(hit, scope)?.extent;
  const found = extent ? search({ ...hit, start: extent.start, end: extent.end }, regexes) : [];
  return found.map(({ group }) => ({ ...hit, group: (name) => hit.group(name) ?? group(name) }));
}

function findBareMatches(ruleCase: Case, side: Side, reach: Reach): Hit[] {
  const { pattern, rule, call, node, regex } = ruleCase;
  if ((pattern ?? rule ?? call ?? node) === undefined) return inLines(ruleCase, side, reach);
  const { syntax } = side;
  if (!syntax) return [];
  const spansOf = (role: string) => (reach === "near" ? side.spansNear(role) : syntax.spans(role));
  const hitAt = (extent: Extent, span?: Span): Hit => ({
    case: ruleCase,
    side,
    text: syntax.code,
    start: extent.start,
    end: extent.end,
    span,
    group: () => undefined,
  });
  const refine = (hit: Hit): Hit[] => (regex ? search(hit) : [hit]);

  if (node === "syntax-error") return newSyntaxError(side).map((extent) => hitAt(extent));
  if (node === "code") {
    const regions = reach === "near" ? side.regions : [{ start: 0, end: syntax.code.length }];
    return regions
      .flatMap((region) => search(hitAt(region)).map(trimmed))
      .filter(({ start }) => !syntax.isQuoted(start));
  }
  if (call) {
    const callees = sourcesOf(call).map(ruleCase.engine);
    return spansOf("call")
      .filter((span) => callees.some((one) => one.test(syntax.callOf(span).callee)))
      .flatMap((span) => refine(hitAt(span, span)));
  }
  if (node) return spansOf(node).flatMap((span) => refine(hitAt(span, span)));
  return syntax.root.node.findAll(astGrepConfig(ruleCase, syntax.language)).flatMap((found) => {
    const span = new Span(found);
    const group = (name: string): Extent | undefined => {
      const nodes = [found.getMatch(name) ?? found.getMultipleMatches(name)].flat();
      const [first, last] = [nodes[0], nodes.at(-1)];
      if (first && last) return { start: first.range().start.index, end: last.range().end.index };
      // A `$$$NAME` that matched nothing is empty, not unknown.
      return JSON.stringify([pattern, rule]).includes(`$$$${name}`)
        ? { start: span.start, end: span.start }
        : undefined;
    };
    const hit = { ...hitAt(span, span), text: side.source.text, group };
    return (reach === "everywhere" || side.isNearChange(span)) && (!regex || search(hit).length > 0) ? [hit] : [];
  });
}

/** A case with no matcher at all matches the file, at its first changed line. */
function inLines(ruleCase: Case, side: Side, reach: Reach): Hit[] {
  const { lines, text } = side.source;
  const numbers = reach === "near" ? [...side.changed] : lines.map((_, index) => index + 1);
  const hitAt = (line: number): Hit => {
    const start = side.source.offsetOf(line) + Number(line === 1 && text.startsWith("\uFEFF"));
    const end = side.source.offsetOf(line) + withoutLineEnd(lines[line - 1] ?? "").length;
    return { case: ruleCase, side, text, start, end, group: () => undefined };
  };
  return ruleCase.regex ? numbers.flatMap((line) => search(hitAt(line))) : numbers.slice(0, 1).map(hitAt);
}

/** The matches within a wider hit. */
function search(within: Hit, regexes = within.case.regex): Hit[] {
  const shifted = ({ start, end }: Extent): Extent => ({ start: within.start + start, end: within.start + end });
  const text = within.text.slice(within.start, within.end);
  return sourcesOf(regexes).flatMap((source) =>
    within.case
      .engine(source)
      .matches(text)
      .map(({ groups, ...extent }) => ({
        ...within,
        ...shifted(extent),
        group: (name: string) => (Object.hasOwn(groups, name) ? shifted(groups[name] as Extent) : undefined),
      })),
  );
}

/** Space at either end may lie outside the statement, or the function, that the match is about. */
function trimmed(hit: Hit): Hit {
  const code = hit.text.slice(hit.start, hit.end);
  const start = hit.end - code.trimStart().length;
  return { ...hit, start, end: start + code.trim().length };
}

/** Grammars lag behind languages and know no macros, so only a file that parsed before can be said to be broken. */
function newSyntaxError({ file, source, other }: Side): Extent[] {
  const [error] = file.partial ? [] : syntaxErrorsOf(source);
  if (!error || syntaxErrorsOf(other.source).length > 0) return [];
  return [new Span(error)];
}
