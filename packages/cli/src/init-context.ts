import type { InitContext } from "@ocrl/init";
import { type Io, tell } from "./io.ts";
import { StatusLine } from "./status-line.ts";

/** Shows progress on one line of a terminal, and as a line now and then in a log. */
export function initContext(root: string, io: Io): InitContext & { end(): void } {
  const { cwd, env, stderr } = io;
  const interval = stderr.isTTY ? 200 : 10_000;
  const status = new StatusLine(io);
  let shown = { step: "", at: 0 };
  return {
    root,
    cwd,
    env,
    say(message) {
      status.clear();
      tell(message, io);
    },
    end: () => status.clear(),
    progress(step, bytes, total) {
      const isDue = step !== shown.step || bytes === total || Date.now() - shown.at >= interval;
      if (!isDue || (total ?? bytes) < QUIET_BELOW) return;
      shown = { step, at: Date.now() };
      const amount = total ? `${Math.floor((100 * bytes) / total)}% of ${megabytes(total)}` : megabytes(bytes);
      if (!stderr.isTTY) tell(`${step}: ${amount}`, io);
      else if (bytes === total) status.clear();
      else status.show(`ocrl: ${step}: ${amount}`);
    },
  };
}

const QUIET_BELOW = 4e6;

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
