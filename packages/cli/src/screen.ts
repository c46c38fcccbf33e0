import type { WriteStream } from "node:tty";
import type { Screen } from "@ocrl/report";

const DEFAULT_COLUMNS = 100;

/** Colour follows FORCE_COLOR, then NO_COLOR, then whether the stream is a terminal that has any. */
export function screenOf(stream: WriteStream, env: NodeJS.ProcessEnv): Screen {
  const color = env.FORCE_COLOR
    ? !["0", "false"].includes(env.FORCE_COLOR)
    : Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
  return { columns: stream.columns || Number(env.COLUMNS) || DEFAULT_COLUMNS, color };
}
