import { OcrlError } from "@ocrl/contracts";
import { Cursor } from "./cursor.ts";
import type { FilePatch } from "./file-patch.ts";
import { GIT_HEADER, readGitSection } from "./git-section.ts";
import { HUNK_HEADER } from "./hunk.ts";
import { COMMIT_START, readMessage } from "./message.ts";
import { readPlainSection, remarkedFile } from "./plain-section.ts";
import { squash } from "./series.ts";

export interface Patch {
  /** One for each path, however many commits touched it. */
  files: FilePatch[];
  /** Of the commits, oldest first. */
  messages: string[];
  /** What each of the commits changed. */
  commits: { commit: string; files: FilePatch[] }[];
}

const MAX_MB = 64;
const MAX_LINES = 2_000_000;
const MAX_HEADER_LENGTH = 20_000;
const COLOUR = String.raw`\x1b\[[\d;]*m`;
const COLOURED_START = new RegExp(`^${COLOUR}(?:diff |--- )`, "m");
const HEADER = /^(diff --git|---|Binary files|Only in|Submodule) /;

/** Parses the output of git or `diff -u`. Text around the patch is passed over; damage within it is an OcrlError. */
export function parsePatch(text: string, name: string): Patch {
  const cursor = new Cursor(linesOf(text, name), name);
  const commits: FilePatch[][] = [[]];
  const messages: string[] = [];
  const ids: string[] = [];
  while (cursor.peek() !== undefined) {
    cursor.learnLineEnd();
    const id = COMMIT_START.exec(cursor.peek() as string)?.[1];
    if (id) {
      ids.push(id);
      messages.push(readMessage(cursor));
      commits.push([]);
      continue;
    }
    const file = readSection(cursor);
    if (!file) continue;
    const outside = [file.oldPath, file.path].find((path) => /^\/|(^|\/)\.\.(\/|$)|^$|\0/.test(path));
    if (outside !== undefined) {
      throw cursor.fault(`the path '${outside}' is not inside the project`, "Make the patch from the project's root.");
    }
    commits.at(-1)?.push(file);
  }
  const named = ids.map((commit, index) => ({ commit, files: commits[index + 1] ?? [] }));
  return { files: squash(commits, name), messages, commits: named };
}

function linesOf(text: string, name: string): string[] {
  const refusal = (limit: string): OcrlError =>
    new OcrlError(`${name} is over the limit of ${limit}.`, "Review the change in parts.");
  if (text.length > MAX_MB * 2 ** 20) throw refusal(`${MAX_MB} MB`);
  const plain = COLOURED_START.test(text) ? text.replace(new RegExp(COLOUR, "g"), "") : text;
  const lines = plain.split(plain.includes("\n") ? "\n" : "\r", MAX_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length > MAX_LINES) throw refusal(`${MAX_LINES.toLocaleString("en")} lines`);
  return lines;
}

/** Reads the file that starts here, or else passes over one line. */
function readSection(cursor: Cursor): FilePatch | undefined {
  const line = cursor.peek() as string;
  if (HEADER.test(line) && line.length > MAX_HEADER_LENGTH) throw cursor.fault("a file's name is too long");
  if (line.startsWith(GIT_HEADER)) return readGitSection(cursor);
  if (line.startsWith("--- ") && cursor.peek(1)?.startsWith("+++ ")) return readPlainSection(cursor);
  if (/^diff --(cc|combined) /.test(line)) {
    throw cursor.fault("this is the combined diff of a merge", "Make it with `git show --first-parent`.");
  }
  if (line.startsWith("* Unmerged path ")) {
    throw new OcrlError(`${line.slice(2)} has a merge conflict.`, "Resolve it and run `git add`.");
  }
  if (HUNK_HEADER.test(line)) throw cursor.fault("the patch is damaged: a hunk belongs to no file");
  cursor.take();
  return remarkedFile(line);
}
