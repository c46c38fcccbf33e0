import { createContext, Script } from "node:vm";

let runner: { script: Script; context: { work?: () => unknown } } | undefined;

/** Runs work that cannot otherwise be interrupted, such as a regex or WebAssembly, and throws `tooSlow()` past the limit. */
export function withinSeconds<T>(seconds: number, work: () => T, tooSlow: () => Error): T {
  // The context serves only for its time limit.
  runner ??= { script: new Script("work()"), context: createContext() };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: seconds * 1000 });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? tooSlow() : error;
  }
}
