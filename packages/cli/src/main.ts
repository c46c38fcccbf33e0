import { OcrlError } from "@ocrl/contracts";
import { dispatch } from "./dispatch.ts";
import { EXIT, type Io, maskMessages, tell } from "./io.ts";

/** The edge of the process. `prefix` is the command that a bin such as `ocrl-diff` stands for. */
export async function main(prefix: string[]): Promise<void> {
  const io: Io = {
    cwd: process.cwd(),
    env: process.env,
    // A getter, since merely opening standard input costs time.
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
  };
  // Each write reports its own failure.
  for (const stream of [io.stdout, io.stderr]) stream.on("error", () => {});
  // Node would exit with 1, which means "findings".
  process.on("uncaughtException", async (error) => {
    await explain(error, io);
    process.exit(EXIT.failure);
  });
  try {
    if (process.argv.some((word) => word.startsWith("--verbose"))) await maskMessages();
    process.exitCode = await dispatch([...prefix, ...process.argv.slice(2)], io);
  } catch (error) {
    await explain(error, io);
    process.exitCode = EXIT.failure;
  }
}

async function explain(error: unknown, io: Io): Promise<void> {
  const mask = await maskMessages();
  if (error instanceof OcrlError) tell(`${error.message} ${error.hint}`, io);
  else if (error instanceof Error && "syscall" in error)
    tell(`${error.message}. Check the path, its permissions and the free space.`, io);
  else {
    const trace = mask(String(error instanceof Error ? error.stack : error));
    io.stderr.write(`ocrl: This is a bug in ocrl; please report it.\n${trace}\n`);
  }
}
