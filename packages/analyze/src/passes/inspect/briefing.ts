import type { Source } from "@ocrl/code";
import type { Change } from "../../change.ts";
import type { Background } from "../../context/background.ts";
import { factsAbout } from "../../context/facts.ts";
import { lineText, MAX_LINE, windowAround } from "../../context/window.ts";
import type { Unit } from "../../unit.ts";

/** In characters, at about 3.3 to a token. */
const BUDGET = { intent: 400, removed: 1200, background: 2400, oneRelated: 800 };
const HEADINGS = { definition: "A function that it calls", caller: "A caller", similar: "Similar code" };

/** What the model is told of a unit. What units share comes first, so that its prefill is reused. */
export async function briefingOf(unit: Unit, change: Change, { related, pastFixes }: Background): Promise<string> {
  const facts = await factsAbout(unit.file.after, change.codebase);
  const background = [
    ...related.map(
      ({ source, first, last, relation }) =>
        `${HEADINGS[relation]}, in ${source.path}:\n${numbered(source, first, last).slice(0, BUDGET.oneRelated)}`,
    ),
    ...pastFixes.map(({ code, fix }) => `The team once corrected\n${code}to\n${fix}`),
  ];
  let room = BUDGET.background;
  return [
    change.intent && `The author's intent: ${change.intent.slice(0, BUDGET.intent)}`,
    facts.length > 0 && `The project uses ${facts.join(" and ")}.`,
    ...background.filter(({ length }) => {
      if (length > room) return false;
      room -= length;
      return true;
    }),
    `The change to ${unit.file.path}:\n${listingOf(unit, change.source.context_lines)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The unit in its function, numbered, with what was removed from it. */
export function listingOf(unit: Unit, contextLines: number | undefined): string {
  const { file, first, last } = unit;
  const removedBefore = new Map<number, string>();
  let room = BUDGET.removed;
  for (const [oldLine, next] of file.removed) {
    if (next < first || next > last + 1 || room <= 0) continue;
    const text = `- ${lineText(file.before, oldLine).slice(0, MAX_LINE)}\n`;
    removedBefore.set(next, (removedBefore.get(next) ?? "") + text);
    room -= text.length;
  }
  const lines = windowAround(file.after, unit, contextLines);
  const rows = lines.map(
    (line) =>
      `${removedBefore.get(line) ?? ""}${line}${file.added.has(line) ? "+" : " "} ${lineText(file.after, line)}\n`,
  );
  return rows.join("") + (removedBefore.get((lines.at(-1) ?? last) + 1) ?? "");
}

export function numbered(source: Source, first: number, last: number): string {
  return source.lines
    .slice(first - 1, last)
    .map((_, index) => `${first + index}  ${lineText(source, first + index).slice(0, MAX_LINE)}\n`)
    .join("");
}
