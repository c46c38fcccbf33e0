import type { Severity } from "@ocrl/contracts";
import { eastAsianWidth } from "get-east-asian-width";
import type { Screen } from "../report.ts";
import { oneLine, withCodeSpans } from "./text.ts";

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  cyan: [36, 39],
} as const;

export type Look = keyof typeof CODES;

export const TONES: Record<Severity, { icon: string; color: Look }> = {
  error: { icon: "✖", color: "red" },
  warning: { icon: "▲", color: "yellow" },
  info: { icon: "●", color: "blue" },
};

/** Longer lines of prose are hard to read, however wide the window. */
const MAX_COLUMNS = 110;
const MIN_COLUMNS = 20;

/** Colours and wraps text for one screen. */
export class Terminal {
  constructor(private readonly screen: Screen) {}

  paint(text: string, ...looks: Look[]): string {
    if (!this.screen.color || text === "") return text;
    return looks.reduce((inner, look) => `\x1b[${CODES[look][0]}m${inner}\x1b[${CODES[look][1]}m`, text);
  }

  /** Reviewed text, with its `quoted code` in colour or else in its backticks. */
  message(text: string): string {
    return withCodeSpans(oneLine(text), String, (code) =>
      this.screen.color ? this.paint(code, "cyan") : `\`${code}\``,
    );
  }

  /** Wraps text after `lead`, with the later lines hanging under the first. */
  wrap(text: string, lead = ""): string {
    const indent = widthOf(lead);
    const room = Math.max(Math.min(this.screen.columns, MAX_COLUMNS) - indent, MIN_COLUMNS);
    const lines: string[] = [];
    let [line, width] = ["", 0];
    // Chinese has no spaces, and may break before any character.
    for (const word of text.split(/(?<= )|(?=\p{Script=Han})/u)) {
      if (width > 0 && width + widthOf(word.trimEnd()) > room) {
        lines.push(line.trimEnd());
        [line, width] = ["", 0];
      }
      line += word;
      width += widthOf(word);
    }
    return lead + [...lines, line].join(`\n${" ".repeat(indent)}`);
  }

  /** The columns that are left for code after a gutter. */
  roomAfter(gutter: number): number {
    return Math.max(this.screen.columns - gutter, MIN_COLUMNS);
  }
}

/** In terminal cells, of which colour codes and combining marks take none. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/\p{Cc}\[\d+m|[\p{Mn}\p{Cf}]/gu, "")) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}
