import { oneLine, withCodeSpans } from "./text.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Text that stays text: no markup, HTML, block, slash command, issue reference or mention. */
export function prose(text: string): string {
  return withCodeSpans(oneLine(text).trim(), (part) => inert(escaped(part)), code)
    .replace(/^[-+=/#]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** Backticks keep the raw report readable; the tag serves where the text needs entities, which backticks ignore. */
export function code(text: string): string {
  const line = oneLine(text);
  return /^$|`|<[\w/!?]|error/.test(line) ? `<code>${inert(escaped(line))}</code>` : `\`${line}\``;
}

/** A fenced block that none of its lines can close. */
export function fenced(lines: string[], label: string): string {
  const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
  const fence = "`".repeat(runs.reduce((most, run) => Math.max(most, run.length), 2) + 1);
  return [fence + label, ...lines, fence].join("\n");
}

export function paragraphs(blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

function escaped(text: string): string {
  return text
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character)
    .replace(/[\\`*[\]~|$]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}

/** Platforms look for mentions and references after they decode entities, so only a break in the text stops them. */
function inert(text: string): string {
  return text.replace(/@|#(?=\d)/g, "$&&#8203;");
}
