import { type Finding, printable, sharedEnds } from "@ocrl/contracts";
import { byline, codeRows, evidenceOf, fixRows, type Row, remarksOf } from "../details.ts";
import { placeOf } from "../headline.ts";
import type { Words } from "../locales/index.ts";
import { type Look, type Terminal, TONES, widthOf } from "./terminal.ts";
import { clip, oneLine } from "./text.ts";

/** A line of code, cut around the part to stress. */
type Parts = [before: string, stressed: string, after: string];

const LEAD_IN = 20;

export function drawFinding(finding: Finding, words: Words, terminal: Terminal): string {
  const { icon, color } = TONES[finding.severity];
  const [code, fix, evidence] = [codeRows(finding), fixRows(finding), evidenceOf(finding, words)];
  const rows = [...code, ...fix, ...evidence.flatMap((item) => item.rows)];
  const frame = new Frame(terminal, Math.max(2, ...rows.map(({ line }) => String(line ?? "").length)));
  const title = terminal.paint(`${icon} ${oneLine(words.severity[finding.severity])}`, "bold", color);
  return [
    terminal.wrap(terminal.message(finding.message), `${title}  `),
    frame.rule(
      "╭─",
      `${terminal.paint(oneLine(placeOf(finding)), "bold")}  ${terminal.paint(oneLine(finding.rule), "dim")}`,
    ),
    ...code.flatMap((row) => (row.kind === "flagged" ? frame.flagged(row, finding, color) : frame.plain(row))),
    ...evidence.flatMap((item) => [
      frame.rule("├─", oneLine(item.caption)),
      ...item.rows.map((row) => frame.plain(row)),
    ]),
    ...remarksOf(finding, words).map(({ label, text }) =>
      frame.rule("├─", `${terminal.paint(`${label}:`, "bold")} ${terminal.message(text)}`),
    ),
    ...(fix.length > 0 && !finding.suggestion ? [frame.rule("├─", terminal.paint(`${words.fix}:`, "bold"))] : []),
    ...frame.fix(fix),
    frame.rule("╰─", terminal.paint(oneLine(byline(finding, words)), "dim")),
  ].join("\n");
}

/** Draws lines of code beside one gutter of line numbers. */
class Frame {
  constructor(
    private readonly terminal: Terminal,
    private readonly digits: number,
  ) {}

  rule(corner: string, text: string): string {
    const margin = " ".repeat(this.digits + 3);
    const bar = this.terminal.paint(corner === "╰─" ? " " : "│", "dim");
    return this.terminal
      .wrap(text, `${margin}${this.terminal.paint(corner, "dim")} `)
      .replaceAll(`\n${margin} `, `\n${margin}${bar}`);
  }

  plain({ line, text }: Row): string {
    return this.gutter(line) + this.terminal.paint(this.fitted([text, "", ""]).join(""), "dim");
  }

  flagged({ line, text }: Row, finding: Finding, color: Look): string[] {
    const start = line === finding.line && finding.column ? finding.column - 1 : text.length - text.trimStart().length;
    const end = line === finding.end_line && finding.end_column ? finding.end_column - 1 : text.trimEnd().length;
    const [before, stressed, after] = this.fitted(cut(text, start, Math.max(start, end)));
    const row =
      this.gutter(line, this.terminal.paint("┃", color)) + before + this.terminal.paint(stressed, "bold", color);
    if (finding.line !== finding.end_line) return [row + after];
    const underline = this.terminal.paint("^".repeat(widthOf(stressed) || 1), "bold", color);
    return [row + after, this.gutter(undefined) + " ".repeat(widthOf(before)) + underline];
  }

  /** Where one line replaces one line, the words that differ are stressed. */
  fix(rows: Row[]): string[] {
    const isPair = rows.length === 2 && rows[0]?.kind !== rows[1]?.kind;
    return rows.map((row, index) => {
      if (row.kind === "context") return this.plain(row);
      const [mark, color] = row.kind === "added" ? (["+", "green"] as const) : (["-", "red"] as const);
      const other = isPair ? rows[1 - index]?.text : undefined;
      const [before, stressed, after] = this.fitted(
        other === undefined ? [row.text, "", ""] : differing(row.text, other),
      );
      const text = before + this.terminal.paint(stressed, "inverse") + after;
      return this.gutter(row.line, this.terminal.paint(mark, color)) + this.terminal.paint(text, color);
    });
  }

  private gutter(line: number | undefined, bar = this.terminal.paint("│", "dim")): string {
    return `  ${this.terminal.paint(String(line ?? "").padStart(this.digits), "dim")} ${bar} `;
  }

  /** Shortens a long line so that the stressed part stays in view. */
  private fitted(parts: Parts): Parts {
    const room = this.terminal.roomAfter(this.digits + 5);
    const [whole, stressed, after] = parts.map((part) => printable(part).replaceAll("\t", "    ")) as Parts;
    const isHidden = stressed !== "" && whole.length > LEAD_IN && whole.length + stressed.length > room;
    const before = isHidden ? `…${[...whole.slice(-2 * LEAD_IN)].slice(-LEAD_IN).join("")}` : clip(whole, room);
    const shown = clip(stressed, Math.max(room - before.length, 1));
    return [before, shown, clip(after, Math.max(room - before.length - shown.length, 1))];
  }
}

function cut(text: string, start: number, end: number): Parts {
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

/** Cuts `text` around the words and operators that `other` does not share at either end. */
function differing(text: string, other: string): Parts {
  const [own = [], others = []] = [text, other].map((each) => each.match(/\w+|[-+*/<>=!&|]+|./gsu) ?? []);
  const [head, tail] = sharedEnds(own, others);
  return cut(text, own.slice(0, head).join("").length, own.slice(0, own.length - tail).join("").length);
}
