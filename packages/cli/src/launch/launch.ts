// What a bin runs. It is bundled as CommonJS, which starts sooner and is the only form whose compiled code Node 20 can keep.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import type { main } from "../main.ts";
import { CodeCache } from "./code-cache.ts";
import { programOf } from "./programs.ts";
import { tuneV8 } from "./v8-flags.ts";

/** The hash of each program, from the bundler. */
declare const PROGRAM_HASHES: Record<string, string>;

/** What a script lacks of a module. The bundler has the program call these. */
const launcher = {
  url: pathToFileURL(__filename).href,
  /** A script that V8 restores from a cache cannot call `import()`. */
  load: (name: string) => import(name),
  /** A place inside an installed package. `require.resolve` would first load the resolver of ES modules. */
  urlOf(name: string): string {
    const manifests = module.paths.map((folder) => join(folder, name, "package.json"));
    return pathToFileURL(realpathSync(manifests.find(existsSync) ?? require.resolve(name))).href;
  },
};

type Start = (require: NodeJS.Require, given: typeof launcher) => { main: typeof main };

/** `prefix` is the command that a bin such as `ocrl-diff` stands for. */
export function launch(prefix: string[]): void {
  tuneV8();
  const argv = [...prefix, ...process.argv.slice(2)];
  const name = programOf(argv[0]);
  const filename = join(__dirname, `${name}.js`);
  const cache = CodeCache.open(`${name}-${PROGRAM_HASHES[name]}`, process.env);
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: cache?.code });
  process.once("exit", (code) => {
    // A command that failed has compiled little of what the next will need.
    if (code === 0 || code === 1) cache?.update(script, [argv[0] ?? "", ...Object.keys(require.cache)]);
  });
  (script.runInThisContext() as Start)(require, launcher).main(argv);
}
