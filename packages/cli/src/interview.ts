import { createInterface } from "node:readline";
import { type DiffFile, printable } from "@ocrl/contracts";
import { changedNumbers } from "@ocrl/diff";
import { isCi } from "@ocrl/session";
import { type Io, tell } from "./io.ts";

const MAX_QUESTIONS = 10;

/** Asks for the intent unless it is known, then for the reason behind each changed number. Gives the whole intent. */
export async function interview(known: string, files: readonly DiffFile[], io: Io): Promise<string> {
  if (files.length === 0) return known;
  if (!io.stdin.isTTY || !io.stderr.isTTY || isCi(io.env)) {
    tell("There is no terminal, so --interactive asks nothing.", io);
    return known;
  }
  // The terminal's own line editing stays on, and with it Ctrl-C.
  const reader = createInterface({ input: io.stdin, terminal: false });
  const answers = reader[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    io.stderr.write(`${printable(question)} `);
    return ((await answers.next()).value ?? "").trim();
  };
  const parts = [known || (await ask("What is this change meant to do?"))];
  for (const { path, line, name, before, after } of changedNumbers(files).slice(0, MAX_QUESTIONS)) {
    const fact = `${name} goes from ${before} to ${after}`;
    const reason = await ask(`${path}:${line}: ${fact}. Why?`);
    if (reason) parts.push(`${fact} in ${path}: ${reason}`);
  }
  reader.close();
  return parts.join("\n").trim();
}
