import { printable } from "@ocrl/contracts";

/** Shortens text to `length` UTF-16 units, never inside a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Reviewed text as one line of bounded length that cannot drive a terminal. */
export function oneLine(text: string, length = 1000): string {
  return printable(clip(text, length).replace(/\r?\n/g, " "));
}

/** Breaks up, with a zero-width space, what a CI runner would take for a command in a log. */
export function withoutCommands(text: string): string {
  return text.replaceAll("##[", "##\u200b[").replace(/^([^\S\r\n\u2028\u2029]*):(?=:)/gm, "$1:\u200b");
}

/** Draws a message's `quoted code` in one way and the words around it in another. */
export function withCodeSpans(text: string, prose: (text: string) => string, code: (text: string) => string): string {
  return text
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 0 ? prose(part) : code(part)))
    .join("");
}

/** The leading items whose drawn forms, with a separator each, take at most `bytes`. The rest are never drawn. */
export function fitting<T>(items: readonly T[], draw: (item: T, index: number) => string, bytes: number): string[] {
  const drawn: string[] = [];
  let left = bytes;
  for (const item of items) {
    const text = draw(item, drawn.length);
    left -= Buffer.byteLength(text) + 2;
    if (left < 0) break;
    drawn.push(text);
  }
  return drawn;
}

/** Likewise, and then a line that counts the rest of `total`, if there is a rest. */
export function fittingOrCounted<T>(
  items: readonly T[],
  draw: (item: T) => string,
  { bytes, more, total = items.length }: { bytes: number; more(count: number): string; total?: number },
): string[] {
  const drawn = fitting(items, draw, bytes);
  return drawn.length < total ? [...drawn, more(total - drawn.length)] : drawn;
}

export function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}
