import { createReadStream, fstatSync, writeFile } from "node:fs";
import { resolve } from "node:path";
import { decodeText, jsonLine, messageOf, OcrlError, printable } from "@ocrl/contracts";

/** All that a command knows of its process. */
export interface Io {
  cwd: string;
  env: NodeJS.ProcessEnv;
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream & { fd: number };
  stderr: Io["stdout"];
}

export const EXIT = { ok: 0, findings: 1, failure: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const MAX_INPUT_MB = 256;

/** Reads a file, or standard input when `file` is absent or "-". `name` is for error messages. */
export async function readInput(file: string | undefined, io: Io): Promise<{ text: string; name: string }> {
  const isStdin = file === undefined || file === "-";
  const name = isStdin ? "Standard input" : file;
  if (isStdin && io.stdin.isTTY) {
    throw new OcrlError("There is no input.", "Name a file, or run `ocrl diff | ocrl analyze | ocrl report`.");
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of isStdin ? io.stdin : createReadStream(resolve(io.cwd, file))) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_INPUT_MB * 2 ** 20) break;
    }
  } catch (cause) {
    throw new OcrlError(`Cannot read ${name}: ${messageOf(cause)}.`, "Check the path.", { cause });
  }
  if (size > MAX_INPUT_MB * 2 ** 20) {
    throw new OcrlError(
      `${name} is over the limit of ${MAX_INPUT_MB} MB.`,
      "Review the change in parts, with --include.",
    );
  }
  return { text: decodeText(Buffer.concat(chunks)), name };
}

/** Resolves once the text is written. A reader that has left is no failure; a full disk is. */
export function writeOutput(text: string, io: Io): Promise<void> {
  return new Promise((done, fail) => {
    const settle = (error?: NodeJS.ErrnoException | null): void => {
      if (!error || error.code === "EPIPE") done();
      else fail(new OcrlError(`Cannot write the output: ${error.message}.`, "Free some space and run it again."));
    };
    // Node's stream for a file reports success when the disk fills part of the way through a write.
    // Without `bigint`, the stat of a pipe stays in a buffer that then stops Node resolving a linked package.
    if (fstatSync(io.stdout.fd, { bigint: true }).isFile()) writeFile(io.stdout.fd, text, settle);
    else io.stdout.write(text, settle);
  });
}

export function writeDocument(document: object, io: Io): Promise<void> {
  return writeOutput(jsonLine(document), io);
}

let mask = (text: string): string => text;

/**
 * From now on, messages have their secrets masked. Call it before one that may quote a file's name, an argument or a
 * setting: loading the scanner would slow every command's start by a tenth.
 */
export async function maskMessages(): Promise<typeof mask> {
  const { maskText } = await import("@ocrl/secrets");
  mask = (text) => maskText(text, "prose.txt");
  return mask;
}

export function tell(message: string, io: Io): void {
  io.stderr.write(`ocrl: ${inert(mask(message))}\n`);
}

/** One line, safe for a terminal and for a CI log whatever it quotes. */
export function inert(text: string): string {
  return printable(text).replaceAll("##[", "## [");
}
