import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { SyntaxCheck } from "../syntax/check.ts";

/** Node has it, but TypeScript declares it only beside the DOM. */
declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { _initialize(): void } } }>;
};

/** Ruby's own parser is asked about what the grammar refuses. */
export const checkSyntax: SyntaxCheck = async ({ text, tree }) => {
  if (tree.errors.length === 0) return undefined;
  const { parsePrism } = await import("@ruby/prism/src/parsePrism.js");
  const bytes = Buffer.from(text);
  const [error] = parsePrism(await instantiate(), bytes, { partial_script: true }).errors;
  return (
    error && {
      offset: bytes.toString("utf8", 0, error.location.startOffset).length,
      kind: "parser",
      text: error.message,
    }
  );
};

/** The package's own loader brings in Node's WASI, which prints a warning. Parsing needs no system call. */
async function instantiate(): Promise<object> {
  const bytes = await readFile(createRequire(import.meta.url).resolve("@ruby/prism/src/prism.wasm"));
  const BAD_DESCRIPTOR = 8;
  const system = new Proxy({}, { get: (_, name) => () => (name === "random_get" ? 0 : BAD_DESCRIPTOR) });
  const { exports } = (await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system })).instance;
  exports._initialize();
  return exports;
}
