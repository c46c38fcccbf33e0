import { type Edit, squeezed } from "@ocrl/contracts";
import type { Model } from "@ocrl/model";
import { lineText, windowAround } from "../../context/window.ts";
import { fittedTo } from "../../findings/edits.ts";
import type { Unit } from "../../unit.ts";
import type { Draft } from "./draft.ts";

export type Verified =
  { edit: Edit } | { dropped: "line" | "quote" | "name" | "undefined_name" | "no_change" | "unlikely_fix" };

const CLAIMS_UNDEFINED =
  /\b(not|never) (been )?(defined|declared|imported)\b|\bundeclared\b|\bundefined (variable|name|function|method)|未定义|未声明|未导入/i;
const HORIZON = 16;

/** `shown` is all that the model was given. Whether the edit parses is for the findings road to say. */
export async function verify(
  { line, quote, problem, fix }: Draft,
  unit: Unit,
  shown: string,
  model: Model,
): Promise<Verified> {
  const { after, removed, before } = unit.file;
  if (!unit.changed.includes(line)) return { dropped: "line" };

  const expected = after.slice({ first: line, last: line });
  const removedHere = [...removed].flatMap(([oldLine, next]) =>
    next === line ? (before.lines[oldLine - 1] ?? "") : [],
  );
  if (squeezed(quote) === "" || ![expected, ...removedHere].some((text) => squeezed(text).includes(squeezed(quote))))
    return { dropped: "quote" };

  const wordsOf = (text: string): string[] => text.match(/[A-Za-z_$][\w$]*/g) ?? [];
  const cited = problem.match(/`[^`]+`|\b(?:[a-z]+[A-Z]|[a-z]+_)\w+/g)?.flatMap(wordsOf) ?? [];
  const known = new Set([after.text, shown, fix, "null nil None undefined NULL NaN true false"].flatMap(wordsOf));
  if (!cited.every((name) => known.has(name))) return { dropped: "name" };
  // The model saw a part of the file, so it cannot know that a name is declared nowhere.
  const elsewhere = new Set(
    wordsOf(after.slice({ first: 1, last: line - 1 }) + after.slice({ first: line + 1, last: after.lines.length })),
  );
  if (CLAIMS_UNDEFINED.test(problem) && (unit.file.partial || cited.every((name) => elsewhere.has(name))))
    return { dropped: "undefined_name" };

  const replacement = fittedTo(expected, fix);
  if (squeezed(replacement) === squeezed(expected)) return { dropped: "no_change" };
  return (await isLikelier(unit, line, replacement, model))
    ? { edit: { line, expected, replacement } }
    : { dropped: "unlikely_fix" };
}

/** Longer text is always less likely as a whole, so a fix that adds code passes if it leads where the two part. */
async function isLikelier(
  { file: { after } }: Unit,
  line: number,
  replacement: string,
  model: Model,
): Promise<boolean> {
  const window = windowAround(after, { first: line, last: line });
  const textOf = (lines: number[]): string => lines.map((each) => `${lineText(after, each)}\n`).join("");
  const [head, written] = [`${after.path}\n${textOf(window.filter((each) => each < line))}`, lineText(after, line)];
  const text = `${head}${written}\n${textOf(window.filter((each) => each > line))}`;
  const fix = replacement.replaceAll("\r", "").trimEnd();
  const alternatives = [{ start: head.length, end: head.length + written.length, text: fix }];
  const [{ gain = 0, lead = 0 } = {}] = await model.score({ text, alternatives, horizon: HORIZON, maxFollowed: 1 });
  return gain > 0 || (fix.length > written.length + 8 && lead > 0);
}
