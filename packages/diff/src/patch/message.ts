import type { Cursor } from "./cursor.ts";
import { GIT_HEADER } from "./git-section.ts";

/** The line that opens a commit in the output of `git format-patch` or `git show`. */
export const COMMIT_START = /^(?:From|commit) ([0-9a-f]{40,64})\b/;

/** Reads a commit's headers and message, from its first line. Nothing in a message is taken for part of the patch. */
export function readMessage(cursor: Cursor): string {
  const isMail = cursor.take()?.startsWith("From");
  const lines: string[] = [];
  for (let line = cursor.peek(); line !== undefined && !endsMessage(line); line = cursor.peek()) {
    lines.push(line);
    cursor.take();
  }
  const gap = lines.includes("") ? lines.indexOf("") : lines.length;
  const body = lines.slice(gap + 1).map((line) => (isMail ? line : line.replace(/^ {4}/, "")));
  const headers = lines
    .slice(0, gap)
    .join("\n")
    .replace(/\n[ \t]/g, " ");
  const subject = /^Subject: (?:\[[^\]]*\] )?(.*)/m.exec(headers)?.[1] ?? "";
  return `${decodeWords(subject)}\n\n${body.join("\n")}`.trim();
}

function endsMessage(line: string): boolean {
  return line === "---" || line.startsWith(GIT_HEADER) || /^diff --c/.test(line) || COMMIT_START.test(line);
}

/** git writes a subject that is not ASCII as the quoted words of RFC 2047. */
function decodeWords(subject: string): string {
  return subject.replace(/=\?utf-8\?q\?([^?]*)\?=(?: (?==\?))?/gi, (_, word: string) =>
    word.replace(/(?:=[0-9A-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll("=", ""), "hex").toString()),
  );
}
