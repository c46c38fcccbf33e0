import type { Severity } from "@ocrl/contracts";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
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
    const wrapped = widthOf(text) <= room ? text : wrapAnsi(text, room, { hard: /\p{Script=Han}/u.test(text) });
    return lead + wrapped.replaceAll("\n", `\n${" ".repeat(indent)}`);
  }

  /** The columns that are left for code after a gutter. */
  roomAfter(gutter: number): number {
    return Math.max(this.screen.columns - gutter, MIN_COLUMNS);
  }
}

/** In terminal cells. Measuring by grapheme is slow, so plain ASCII and colours are set aside first. */
export function widthOf(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are our own colour codes
  const bare = text.replace(/\x1b\[\d+m/g, "");
  const others = bare.replace(/[ -~]+/g, "");
  return bare.length - others.length + stringWidth(others);
}
