import type { InitContext } from "@ocrl/init";
import { type Io, tell } from "./io.ts";

/** Shows progress on one line of a terminal, and as a line now and then in a log. */
export function initContext(root: string, io: Io): InitContext {
  const { cwd, env, stderr } = io;
  const interval = stderr.isTTY ? 200 : 10_000;
  let shown = { step: "", at: 0 };
  return {
    root,
    cwd,
    env,
    say: (message) => tell(message, io),
    progress(step, bytes, total) {
      const isDue = step !== shown.step || bytes === total || Date.now() - shown.at >= interval;
      if (!isDue || (total ?? bytes) < QUIET_BELOW) return;
      shown = { step, at: Date.now() };
      const amount = total ? `${Math.floor((100 * bytes) / total)}% of ${megabytes(total)}` : megabytes(bytes);
      // The cursor goes back to the start of the line, so that whatever comes next replaces it.
      if (stderr.isTTY) stderr.write(`\x1b[K${bytes === total ? "" : `${step}: ${amount}\r`}`);
      else tell(`${step}: ${amount}`, io);
    },
  };
}

const QUIET_BELOW = 4e6;

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
