// Bundles the programs, and the bins that launch them. The root's `dependencies` hold native code or WebAssembly and
// stay outside.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { PROGRAMS, type Program } from "../packages/cli/src/launch/programs.ts";

const outdir = "packages/cli/dist";
const SHARED: BuildOptions = {
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  platform: "node",
  // The CommonJS builds of some packages load their parts in ways that a bundler cannot follow.
  mainFields: ["module", "main"],
  target: "node20",
  logLevel: "warning",
};
const IMPORT_MARK = "launcher:";
/** Every review of JavaScript needs it, and as ES modules its wrapper loads five times slower than its native part. */
const WRAPPER = "oxc-parser";
const OUTSIDE = Object.keys(manifest.dependencies).filter((name) => name !== WRAPPER);

const programs = await Promise.all(
  Object.entries(PROGRAMS).map(async ([name, program]) => ({ name, text: await programText(program) })),
);
const hashes = programs.map(({ name, text }) => [name, createHash("sha256").update(text).digest("hex").slice(0, 16)]);
await rm(outdir, { recursive: true, force: true });
await mkdir(outdir);
await Promise.all([
  ...programs.map(({ name, text }) => writeFile(`${outdir}/${name}.js`, text)),
  writeFile(`${outdir}/package.json`, '{ "type": "commonjs" }\n'),
  build({
    ...SHARED,
    entryPoints: Object.keys(manifest.bin).map((bin) => `packages/cli/src/bins/${bin}.ts`),
    outdir,
    format: "cjs",
    define: { PROGRAM_HASHES: JSON.stringify(Object.fromEntries(hashes)) },
  }),
]);

/** A script whose value is the function that launch.ts calls. It is ASCII, which Node reads without decoding. */
async function programText(program: Program): Promise<string> {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ["packages/cli/src/main.ts"],
    write: false,
    format: "iife",
    globalName: "program",
    external: OUTSIDE,
    alias: { "string-width": "./packages/cli/src/help-width.ts" },
    define: { "import.meta.url": "launcher.url" },
    banner: { js: '(function (require, launcher) { "use strict";' },
    footer: { js: "return program; })" },
    plugins: [dynamicImports(program), wrapperInPlace()],
  });
  return (outputFiles[0]?.text ?? "")
    .replaceAll(`import("${IMPORT_MARK}`, 'launcher.load("')
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Marks the imports that the launcher makes, and leaves out what only other programs load. */
function dynamicImports({ commands, hasAnalyzer }: Program): Plugin {
  const outside = new RegExp(`^(node:.*|${OUTSIDE.join("|")})(/|$)`);
  return {
    name: "dynamic-imports",
    setup({ onResolve }) {
      onResolve({ filter: outside }, ({ kind, path }) =>
        kind === "dynamic-import" ? { path: IMPORT_MARK + path, external: true } : undefined,
      );
      onResolve({ filter: /^\.\.\/commands\// }, ({ path }) =>
        commands.includes(basename(path, ".ts")) ? undefined : { path, external: true },
      );
      // A session loads these when it is asked to review.
      onResolve({ filter: /^@ocrl\/analyze$|^\.\/models\.ts$/ }, ({ kind, path }) =>
        kind === "dynamic-import" && !hasAnalyzer ? { path, external: true } : undefined,
      );
    },
  };
}

/** The bundled wrapper still looks for its native part from where the package is installed. */
function wrapperInPlace(): Plugin {
  return {
    name: "wrapper-in-place",
    setup: ({ onLoad }) =>
      onLoad({ filter: new RegExp(`node_modules.${WRAPPER}.src-js.`) }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", `launcher.urlOf("${WRAPPER}")`),
      })),
  };
}
