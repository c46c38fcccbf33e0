import { setFlagsFromString } from "node:v8";

/** Later versions of V8 may lack the flags, and would say so on standard error. */
const LAST_V8 = 13;
/** Node's own compiled code fits only the flags that it started with, so the modules of every run load first. */
const NODE_MODULES = [
  "assert",
  "child_process",
  "crypto",
  "fs/promises",
  "module",
  "os",
  "perf_hooks",
  "timers/promises",
  "tty",
];

export function tuneV8(): void {
  if (Number.parseInt(process.versions.v8, 10) > LAST_V8) return;
  for (const name of NODE_MODULES) process.getBuiltinModule(name);
  // V8 doubles its young heap from 1 MB, one collection at a time. Growing it in one step saves a sixth of a small review.
  setFlagsFromString("--semi-space-growth-factor=16");
  // Inlining the getters of a node into all their callers takes the compiler longer than a review runs.
  setFlagsFromString("--no-turbo-inlining");
  // Optimising a parser in WebAssembly takes seconds, which pays only once it has run for about as long.
  setFlagsFromString("--wasm-tiering-budget=2000000000");
}
