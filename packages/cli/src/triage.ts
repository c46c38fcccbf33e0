import { openSync } from "node:fs";
import { createInterface } from "node:readline";
import { ReadStream } from "node:tty";
import type { Project } from "@ocrl/config";
import { writeOverride } from "@ocrl/init";
import { type Dialogue, type Report, type Triaged, triage } from "@ocrl/report";
import type { Io } from "./io.ts";
import { screenOf } from "./screen.ts";

/** Standard input may carry the review, so answers come from the terminal itself. */
const KEYBOARD = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";

export async function triageOnTerminal(report: Report, project: Project, io: Io): Promise<Triaged> {
  const input = new ReadStream(openSync(KEYBOARD, "r"));
  // The terminal edits the line itself, so Ctrl-C and Ctrl-D act as anywhere else.
  const answers = createInterface({ input, terminal: false })[Symbol.asyncIterator]();
  const dialogue: Dialogue = {
    say: (text) => io.stderr.write(`${text}\n`),
    async ask(question) {
      io.stderr.write(question);
      return (await answers.next()).value;
    },
  };
  try {
    return await triage({ ...report, screen: screenOf(io.stderr, io.env) }, project, dialogue, (override) =>
      writeOverride(project.root, override),
    );
  } finally {
    input.destroy();
  }
}
