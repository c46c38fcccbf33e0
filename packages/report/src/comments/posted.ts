import { OcrlError } from "@ocrl/contracts";

const MARKER = /!-- ocrl:id ([\w%]+) --/g;

/** Hidden in a comment, so that a later run knows it was posted. */
export function markerOf(id: string): string {
  return `<!-- ocrl:id ${id.replace(/\W/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)} -->`;
}

/**
 * The ids marked in a platform's list of comments, reviews or discussions. The text is searched and not parsed, since
 * pages come nested, joined or one after another, depending on the client.
 */
export function parsePosted(text: string, name: string): string[] {
  const list = text.trim();
  const isList = /^\[.*\]$/s.test(list) || (/^\{.*\}$/s.test(list) && list.includes('"body"'));
  if (list !== "" && !isList) {
    throw new OcrlError(
      `${name} is not a JSON list of comments.`,
      "Pass the platform's whole answer, and check that the request succeeded.",
    );
  }
  return [...list.matchAll(MARKER)].map(([, id = ""]) =>
    id.replace(/%(\w{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
  );
}
