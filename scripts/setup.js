// Installs the workspace with a pinned pnpm. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";

// npm passes its own install settings to `prepare`; under `npm install -g` they would redirect npx and pnpm.
const { npm_config_global, npm_config_prefix, ...env } = process.env;

run("npx --yes --prefer-offline pnpm@10.34.11 install --frozen-lockfile --config.confirm-modules-purge=false");
if (process.argv.includes("--prepare")) run("npm run --silent bundle");

/** @param {string} command */
function run(command) {
  // Output goes to stderr: `npm pack` prints the tarball's name on stdout, and scripts read it.
  const { status } = spawnSync(command, { env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
