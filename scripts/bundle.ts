// Bundles the bins. The root's `dependencies` hold native code or WebAssembly and stay outside the bundle.
import { rm } from "node:fs/promises";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

const outdir = "packages/cli/dist";

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: Object.keys(manifest.bin).map((bin) => `packages/cli/src/bins/${bin}.ts`),
  outdir,
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "esm",
  platform: "node",
  // The CommonJS builds of some packages load their parts in ways that a bundler cannot follow.
  mainFields: ["module", "main"],
  target: "node20",
  external: Object.keys(manifest.dependencies),
  alias: { "string-width": "./packages/cli/src/help-width.ts" },
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  logLevel: "warning",
});
