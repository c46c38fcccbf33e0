import type { Extent } from "@ocrl/code";
import { type Edit, type Evidence, inLocale, type Locale, type Phrase } from "@ocrl/contracts";
import type { Candidate } from "../../candidate.ts";
import { fillCaptures, type Hit } from "./hit.ts";
import type { Rule, Vars } from "./rule.ts";
import { ownerOf, scopeOf } from "./scopes.ts";

/** For a rule that states none. A team's rule is policy, so it is as right as its pattern. */
const DEFAULT_CONFIDENCE = { builtIn: 0.7, team: 0.9 };
const MAX_QUOTED = 80;
const MAX_LINES = 8;

/** The line of the hit's own side that the change is answerable for; absent if the change is nowhere near. */
export function blamedLine(hit: Hit): number | undefined {
  const { side, trail = [] } = hit;
  const places = [reportedAt(hit), hit, ...trail.toReversed()];
  const changed = places.map((place) => side.firstChangedIn(place)).find((line) => line !== undefined);
  if (changed !== undefined || side.name === "removed") return changed;
  const line = side.lineAt(reportedAt(hit).start);
  const nearby = places.flatMap((place) => {
    const owner = hit.case.node === "syntax-error" ? side.syntax?.root : side.syntax && ownerOf(place, side.syntax);
    const { first, last } = side.linesOf(owner ?? place);
    return side.touchedIn({ first, last: last + 1 });
  });
  return nearby.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}

export function candidateOf(rule: Rule, hit: Hit, blamed: number, locale: Locale, vars: Vars): Candidate {
  const { id, confidence, reason, source } = rule.definition;
  const { side } = hit;
  const { severity = "warning", message = id, suggestion, fix } = hit.case;
  const withVars = (text: string) =>
    text.replace(/\{\{\s*(\w+)\s*\}\}/g, (written, name) => (Object.hasOwn(vars, name) ? String(vars[name]) : written));
  const say = (wording: Phrase) => fillCaptures(withVars(inLocale(wording, locale)), hit, shortened);
  const edits = fix === undefined || side.name === "removed" ? [] : [editOf(hit, fillCaptures(withVars(fix), hit))];
  return {
    pass: "rules",
    rule: id,
    path: side.file.path,
    ...placeOf(hit, blamed),
    severity,
    confidence: confidence ?? DEFAULT_CONFIDENCE[rule.origin ? "team" : "builtIn"],
    message: say(message),
    ...(reason && { why: say(reason) }),
    ...(suggestion && { suggestion: say(suggestion) }),
    ...(source && { source }),
    edits,
    evidence: evidenceOf(hit, blamed),
  };
}

function reportedAt(hit: Hit): Extent {
  return (hit.case.report && scopeOf(hit, hit.case.report)?.extent) || hit;
}

function placeOf(hit: Hit, blamed: number): Pick<Candidate, "line" | "end_line" | "column" | "end_column"> {
  const { side } = hit;
  if (side.name === "removed") {
    return { line: Math.min(side.lineOnOtherSide(blamed), Math.max(side.other.source.lines.length, 1)) };
  }
  const { start, end } = reportedAt(hit);
  const { first, last } = side.linesOf({ start, end });
  if (first !== blamed || last - first >= MAX_LINES || start === end) return { line: blamed };
  return {
    line: first,
    end_line: last,
    column: start - side.source.offsetOf(first) + 1,
    end_column: end - side.source.offsetOf(last) + 1,
  };
}

/** The removed code, the source of a flow, and the match itself when the finding stands elsewhere. */
function evidenceOf(hit: Hit, blamed: number): Evidence[] {
  const { side, trail = [] } = hit;
  const { path } = side.file;
  const { first, last } = side.linesOf(hit);
  if (side.name === "removed") {
    const text = side.source.slice({ first, last: Math.min(last, first + MAX_LINES - 1) }).trimEnd();
    return [{ path, line: first, removed: true, text }];
  }
  const lines = new Set([...trail.slice(0, 1), hit].map(({ start }) => side.lineAt(start)));
  lines.delete(blamed);
  return [...lines].map((line) => ({ path, line, text: side.source.slice({ first: line, last: line }).trimEnd() }));
}

function editOf({ side, start, end }: Hit, code: string): Edit {
  const lines = side.linesOf({ start, end });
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
