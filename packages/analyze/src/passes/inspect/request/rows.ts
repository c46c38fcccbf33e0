// How a line of a file stands in a prompt. Each begins with its number or a mark, so none can pass for an instruction.
import type { Source } from "@ocrl/code";
import { printable } from "@ocrl/contracts";
import { lineText } from "../../../context/line-text.ts";

/** A longer line is shown only in part. */
export const MAX_ROW = { changed: 4000, unchanged: 240 };

/** A server reads these as tokens of its chat template, wherever they stand. */
const CONTROL_TOKEN =
  /<(?=[|｜][^\s<>]{1,40}>|[\w-]{1,30}\|>|\/?(?:think|tool_call|tool_response|s|bos|eos|(?:start|end)_of_\w{1,12})>)|\[(?=\/?(?:INST|SYSTEM_PROMPT|THINK|TOOL_[A-Z]{1,12}|AVAILABLE_TOOLS)\])/g;
const ZERO_WIDTH_SPACE = "\u200b";
/** An embedded image, font or drawing. */
const DATA = /[A-Za-z0-9+/=]{200,}|(?<=\bd=["'])[-\d.,\sA-Za-z]{200,}/g;

/** One line of reviewed text, in which nothing can start a new line or a new turn. */
export function asData(text: string): string {
  return printable(text).replace(CONTROL_TOKEN, `$&${ZERO_WIDTH_SPACE}`);
}

/** Undoes `asData` in code that the model hands back. */
export function asWritten(text: string): string {
  return text.replace(/(?<=[<[])\u200b/g, "");
}

/** Text that is not code, marked as quoted on every line. */
export function quoted(text: string): string {
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => `> ${asData(line)}`)
    .join("\n");
}

export function rowOf(source: Source, line: number, mark: "+" | "-" | " "): string {
  const code = codeOf(source, line);
  const most = mark === " " ? MAX_ROW.unchanged : MAX_ROW.changed;
  const shown = asData(code.length > most ? `${code.slice(0, most)}…` : code);
  return `${mark === "-" ? "" : line}${mark} ${shown}`.trimEnd();
}

/** Unchanged lines, ascending, with a mark at each gap. */
export function excerptOf(source: Source, lines: readonly number[]): string {
  return lines
    .map(
      (line, index) => `${index > 0 && line !== (lines[index - 1] ?? 0) + 1 ? "…\n" : ""}${rowOf(source, line, " ")}`,
    )
    .join("\n");
}

export function codeOf(source: Source, line: number): string {
  return lineText(source, line).replace(DATA, (data) => `${data.slice(0, 24)}…`);
}
