import { type FileChange, isGapAfter } from "@ocrl/code";
import { inLocale, type Locale, withoutLineEnd } from "@ocrl/contracts";
import type { AlternativeScore } from "@ocrl/model";
import { editsHold } from "../../findings/edits.ts";
import type { Unit } from "../../unit.ts";
import type { Suspect } from "../model-pass.ts";
import { DOUBTS } from "./doubts.ts";
import { oddsOf } from "./finding.ts";
import type { Proof } from "./proof.ts";

/** The line ends of the proof that have a new line on one side, and code after them. */
export function gapsOf({ file, fresh }: Unit, { text, ends }: Proof): { line: number; offset: number }[] {
  const lines = new Set(fresh.flatMap(([line]) => [line - 1, line]));
  const lastCode = text.trimEnd().length;
  return [...ends]
    .filter(([line, end]) => lines.has(line) && ends.has(line + 1) && end < lastCode && isGapAfter(file.after, line))
    .map(([line, offset]) => ({ line, offset }));
}

/** What the model wrote after the line `above`, if that is a statement and the file still parses with it. */
export function omissionOf(
  { after, added }: FileChange,
  proof: Proof,
  above: number,
  { text, gain }: Partial<AlternativeScore> = {},
  locale: Locale,
): Suspect | undefined {
  const code = text?.trim();
  if (!text || !code || gain === undefined) return undefined;
  if (code.startsWith("/*") || code.startsWith(String(after.language?.lineComment))) return undefined;
  // The entries of a list may stand in any order, and any of them may be left out.
  if (code.endsWith(",")) return undefined;

  const upper = after.slice({ first: above, last: above });
  const lineEnd = upper.slice(withoutLineEnd(upper).length);
  const inserted = `${text.slice(1)}\n`.replaceAll("\n", lineEnd);
  const line = added.has(above) ? above : above + 1;
  const expected = after.slice({ first: line, last: line });
  const edits = [{ line, expected, replacement: line === above ? expected + inserted : inserted + expected }];
  if (!editsHold(after, edits)) return undefined;
  const side = line === above ? { en: "after", zh: "之后" } : { en: "before", zh: "之前" };
  return {
    pass: "proofread",
    rule: "missing-line",
    path: after.path,
    line,
    severity: "warning",
    score: gain - (proof.isPartial ? DOUBTS.partialFunction : 0),
    message: inLocale(
      { en: `\`${code}\` seems to be missing ${side.en} this line.`, zh: `这一行${side.zh}似乎缺少 \`${code}\`。` },
      locale,
    ),
    why: oddsOf(code, gain, locale),
    suggestion: inLocale({ en: `Add \`${code}\``, zh: `补上 \`${code}\`` }, locale),
    edits,
  };
}
