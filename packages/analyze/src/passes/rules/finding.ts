import { type Extent, factsOf, type Node } from "@ocrl/code";
import { type Edit, type Evidence, inLocale, type Locale, type Phrase } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import { fillCaptures, type Hit } from "./hit.ts";
import type { Rule, Vars } from "./rule.ts";
import { ownerOf, scopeOf } from "./text-scopes.ts";

/** A team's rule is policy, so it is as right as its pattern. A built-in rule's confidence is counted. */
const TEAM_CONFIDENCE = 0.9;
const MAX_QUOTED = 80;
const MAX_PLACES = 20;
const MAX_LINES = 8;

/** The line of the hit's own side that the change is answerable for; absent if the change is nowhere near. */
export function blamedLine(hit: Hit): number | undefined {
  const { side } = hit;
  const places = [reportedAt(hit), hit, ...ownTrailOf(hit).toReversed()];
  const changed = places.map((place) => side.firstChangedIn(place)).find((line) => line !== undefined);
  if (changed !== undefined || side.name === "removed") return changed;
  const line = side.source.lineAt(reportedAt(hit).start);
  const nearby = places.slice(0, MAX_PLACES).flatMap((place) => {
    const tree = side.facts?.tree;
    const owner = hit.case.node === "syntax-error" ? tree?.root : tree && ownerOf(tree.nodeAt(place));
    const { first, last } = side.source.linesOf(owner ?? place);
    return side.touchedIn({ first, last: last + 1 });
  });
  return nearby.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}

export function candidateOf(rule: Rule, hit: Hit, blamed: number, locale: Locale, vars: Vars): Candidate {
  const { id, confidence, reason, source } = rule.definition;
  const { side } = hit;
  const { message = id, suggestion, fix, flow } = hit.case;
  const severity = hit.isLocal ? "info" : (hit.isTraced && flow?.severity) || (hit.case.severity ?? "warning");
  const withVars = (text: string) =>
    text.replace(/\{\{\s*(\w+)\s*\}\}/g, (written, name) => (Object.hasOwn(vars, name) ? String(vars[name]) : written));
  const say = (wording: Phrase) => fillCaptures(withVars(inLocale(wording, locale)), hit, shortened);
  const isEditable = side.name === "added" && !side.source.embedded?.isEscaped;
  const edits = fix === undefined || !isEditable ? [] : [editOf(hit, fillCaptures(withVars(fix), hit))];
  return {
    pass: "rules",
    rule: id,
    path: side.file.path,
    ...placeOf(hit, blamed),
    severity,
    ...(rule.origin && { confidence: confidence ?? TEAM_CONFIDENCE }),
    message: say(message),
    ...(reason && { why: say(reason) }),
    ...(suggestion && { suggestion: say(suggestion) }),
    ...(source && { source }),
    edits,
    evidence: evidenceOf(hit, blamed),
  };
}

function reportedAt(hit: Hit): Extent {
  return (hit.case.report && !hit.frame && scopeOf(hit, hit.case.report)?.extent) || hit;
}

/** The part of a flow's way that lies in the hit's own file. */
function ownTrailOf({ trail = [], side }: Hit): Node[] {
  return trail.filter(({ tree }) => tree === side.facts?.tree);
}

function placeOf(hit: Hit, blamed: number): Pick<Candidate, "line" | "end_line" | "column" | "end_column"> {
  const { side } = hit;
  if (side.name === "removed") {
    return { line: Math.min(side.lineOnOtherSide(blamed), Math.max(side.other.source.lines.length, 1)) };
  }
  const { start, end } = reportedAt(hit);
  const { first, last } = side.source.linesOf({ start, end });
  if (first !== blamed || last - first >= MAX_LINES || start === end || side.source.embedded?.isEscaped)
    return { line: blamed };
  return {
    line: first,
    end_line: last,
    column: start - side.source.offsetOf(first) + 1,
    end_column: end - side.source.offsetOf(last) + 1,
  };
}

/** The removed code, the source of a flow, and the match itself when the finding stands elsewhere. */
function evidenceOf(hit: Hit, blamed: number): Evidence[] {
  const { side, trail = [], frame, node } = hit;
  const { path } = side.file;
  const { first, last } = side.source.linesOf(hit);
  if (side.name === "removed") {
    const text = side.source.slice({ first, last: Math.min(last, first + MAX_LINES - 1) }).trimEnd();
    return [{ path, line: first, removed: true, text }];
  }
  const elsewhere = [...trail.slice(0, 1), ...(frame && node ? [node] : [])].map((one) => ({
    source: factsOf(one).source,
    start: one.start,
  }));
  const places = [...elsewhere, { source: side.source, start: hit.start }].map(({ source, start }) => {
    const line = source.lineAt(start);
    return { path: source.path, line, text: source.slice({ first: line, last: line }).trimEnd() };
  });
  return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].filter(
    (place) => place.path !== path || place.line !== blamed,
  );
}

function editOf({ side, start, end }: Hit, code: string): Edit {
  const lines = side.source.linesOf({ start, end });
  const [text, offset] = [side.source.slice(lines), side.source.offsetOf(lines.first)];
  const edited = text.slice(0, start - offset) + code.replace(/\n$/, "") + text.slice(end - offset);
  const expected = side.file.after.slice(lines);
  const replacement = expected.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
  return { line: lines.first, expected, replacement: /^[\s;]*$/.test(replacement) ? "" : replacement };
}

function shortened(code: string): string {
  const flat = code.replace(/\s+/g, " ").trim();
  return flat.length > MAX_QUOTED ? `${flat.slice(0, MAX_QUOTED)}…` : flat;
}
