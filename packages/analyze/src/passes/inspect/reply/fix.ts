import { type Edit, squeezed } from "@ocrl/contracts";
import { CUT_MARK } from "@ocrl/model";
import { asWritten } from "../request/rows.ts";
import { indentOf } from "../request/structure.ts";
import type { Place } from "./locate.ts";

/** Starts with a word and goes on in words, where code would have had an operator or a bracket. */
const SENTENCE =
  /^[A-Z][a-z]+ (?:[a-z]+ [a-z]+|(?:the|an?|it|this|that)\b|`)|^[A-Z][a-z]+ .*[a-z`)]\.$|^\p{Script=Han}/u;
const OPENS_BLOCK = /[:{([]\s*$/;

/** The fix without its fence; empty when there is none, or when a limit cut it short. */
export function fixIn(written: string): string {
  const fix = asWritten(written)
    .replace(/^\s*```\w*\n|\n?```\s*$/g, "")
    .replaceAll("\r", "")
    .replace(/^\n+/, "")
    .trimEnd();
  return fix.endsWith(CUT_MARK) ? "" : fix;
}

export function isAdvice(fix: string): boolean {
  return SENTENCE.test(fix);
}

/** The edit that puts a fix in place of its quote. Whether the result parses is for the findings pipeline to say. */
export function editOf(fix: string, { file: { after }, span, first, last }: Place): Edit | undefined {
  if (!span || fix === "" || isAdvice(fix)) return undefined;
  const expected = after.slice({ first, last });
  const lead = after.text.slice(after.offsetOf(first), span.start);
  const rest = after.text.slice(span.end, after.offsetOf(last + 1));
  const indent = expected.slice(0, expected.search(/[^ \t]/));
  const code = indented(fix, indent).join(expected.includes("\r\n") ? "\r\n" : "\n");
  // A model that quotes part of a line often writes the whole of it anew.
  const repeatsLead = lead.trim() !== "" && squeezed(code).startsWith(squeezed(lead));
  const repeatsRest =
    squeezed(code).endsWith(squeezed(rest)) &&
    (repeatsLead || !endsAlike(after.text.slice(span.start, span.end), rest));
  const replacement = (repeatsLead ? indent : lead) + code + (repeatsRest ? rest.slice(rest.trimEnd().length) : rest);
  return { line: first, expected, replacement };
}

function endsAlike(quote: string, rest: string): boolean {
  return rest.trim() !== "" && squeezed(quote).endsWith(squeezed(rest));
}

/** The lines of a fix: the first with no indentation, and the others as they must stand under `indent`. */
function indented(fix: string, indent: string): string[] {
  const [head = "", ...tail] = fix.split("\n");
  const [next = ""] = tail.filter((line) => line.trim() !== "");
  const isPlaced = OPENS_BLOCK.test(head) ? indentOf(next) > indent.length : indentOf(next) >= indent.length;
  const own = indentOf(head) > 0 ? head.slice(0, indentOf(head)) : isPlaced ? indent : "";
  return [
    head.trimStart(),
    ...tail.map((line) => (line.trim() !== "" && line.startsWith(own) ? indent + line.slice(own.length) : line)),
  ];
}
