import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Stands where a secret was. */
export const MASK = "«secret»";

/** Stands for a byte that could not be decoded. */
export const UNDECODED = "\ufffd";

/** Whether text is what the file holds: a mask or an undecodable byte stands for something else. */
export function isVerbatim(text: string): boolean {
  return !text.includes(MASK) && !text.includes(UNDECODED);
}

/** The text of a document, a patch or a file of settings, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decodeSource(bytes).replace(/^\ufeff/, "");
}

/** The one place where a user's bytes become text: UTF-8, or the UTF-16 that a byte order mark names. The mark stays. */
export function decodeSource(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { ignoreBOM: true }).decode(bytes);
}

/** With a line feed for each CRLF and each lone carriage return. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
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
