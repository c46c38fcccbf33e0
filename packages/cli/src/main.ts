import { dispatch } from "./dispatch.ts";
import { describeFailure } from "./failure.ts";
import { EXIT, type Io, maskMessages } from "./io.ts";

/** The edge of the process. */
export async function main(argv: string[]): Promise<void> {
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
  // It stands if the process runs out of work before the command has ended.
  process.exitCode = EXIT.failure;
  try {
    if (argv.some((word) => word.startsWith("--verbose"))) await maskMessages();
    process.exitCode = await dispatch(argv, io);
  } catch (error) {
    process.exitCode = EXIT.failure;
    await explain(error, io);
  }
}

async function explain(error: unknown, io: Io): Promise<void> {
  io.stderr.write(`ocrl: ${await describeFailure(error)}\n`);
}
