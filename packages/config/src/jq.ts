import { messageOf, OcrlError } from "@ocrl/contracts";
import { withinSeconds } from "./time-limit.ts";

const MAX_SECONDS = 10;
const MAX_MESSAGE = 200;
/** As WebAssembly, jq has no files and no real environment; this also hides the stand-in that names our script. */
const NO_ENVIRONMENT = "{} as $ENV | def env: {}; ";

/** Every value that a jq expression yields. */
export async function runJq(value: unknown, expression: string): Promise<unknown[]> {
  const jq = await (await import("jq-wasm")).loadJq();
  const run = (): unknown[] => jq.json(JSON.stringify(value ?? null), NO_ENVIRONMENT + (expression.trim() || "."));
  try {
    return withinSeconds(MAX_SECONDS, run, () => new Error(`it ran for over ${MAX_SECONDS} seconds`));
  } catch (cause) {
    throw new OcrlError(`The jq expression '${expression}' failed: ${whyFailed(cause)}.`, "Mend the expression.", {
      cause,
    });
  }
}

function whyFailed(error: unknown): string {
  if ((error as Error).name === "RuntimeError") return "it ran out of memory";
  // jq's line and column would count our prefix.
  return messageOf(error)
    .replace(/^jq: (error( \(at .*?\))?: )?| at <top-level>.*|\n.*/gs, "")
    .slice(0, MAX_MESSAGE);
}
