// What a bin runs. It is bundled as CommonJS, which starts sooner and is the only form whose compiled code Node 20 can keep.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "../main.ts";
import { CodeCache } from "./code-cache.ts";
import { growHeapEarly } from "./heap.ts";
import { programOf } from "./programs.ts";

/** The hash of each program, from the bundler. */
declare const PROGRAM_HASHES: Record<string, string>;

/** A script that V8 restores from a cache cannot call `import()`, so a program is handed this module's. */
type Program = (require: NodeJS.Require, file: string, load: (name: string) => unknown) => { main: typeof main };

/** `prefix` is the command that a bin such as `ocrl-diff` stands for. */
export function launch(prefix: string[]): void {
  growHeapEarly();
  const argv = [...prefix, ...process.argv.slice(2)];
  const name = programOf(argv[0]);
  const filename = join(__dirname, `${name}.js`);
  const cache = CodeCache.open(`${name}-${PROGRAM_HASHES[name]}`, process.env);
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: cache?.code });
  process.once("exit", () => cache?.update(script, [argv[0] ?? "", ...Object.keys(require.cache)]));
  (script.runInThisContext() as Program)(require, filename, (module) => import(module)).main(argv);
}
