import { OcrlError } from "./errors.ts";

/** Stands where a secret was. */
export const MASK = "«secret»";

/** Whether text is what the file holds: a mask or an undecodable byte stands for something else. */
export function isVerbatim(text: string): boolean {
  return !text.includes(MASK) && !text.includes("\ufffd");
}

/** Decodes a document, patch or settings file, dropping a byte order mark. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff)) {
    throw new OcrlError(`${name} is encoded as UTF-16.`, "Save it as UTF-8.");
  }
  return new TextDecoder().decode(bytes);
}

/** Splits after each line feed, so that joining the lines gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function withoutLineEnd(line: string): string {
  return line.replace(/\r?\n?$/, "");
}

/** For comparing code however it is spaced. */
export function squeezed(text: string): string {
  return text.replace(/\s/g, "");
}

/** Shows control and direction-changing characters as escapes, so that text cannot drive a terminal. Tabs stay. */
export function printable(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** One line of JSON, in which reviewed text cannot form a CI runner's `##[command]`. */
export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value).replaceAll("##[", "##\\u005b")}\n`;
}
