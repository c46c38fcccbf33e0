import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "./sandbox.ts";

const NAME = "smollm2-135m";
const DATA_HOME = join(homedir(), ".cache", "ocrl-test");

let installation: ReturnType<typeof install> | undefined;

/**
 * Installs the test model through the real `ocrl init`, into a store that is kept between runs. With `env`, ocrl finds
 * it as the model last installed. Tests share the store: one that alters the file or runs `init` takes a copy of `path`.
 */
export function testModel() {
  installation ??= install();
  return installation;
}

async function install() {
  const env = { XDG_DATA_HOME: DATA_HOME };
  const cwd = mkdtempSync(join(tmpdir(), "ocrl-model-"));
  try {
    // CI=true keeps `init` from calibrating.
    await execa("node", [join(ROOT, manifest.bin.ocrl), "init", "--model", NAME], {
      cwd,
      env: { ...env, XDG_CACHE_HOME: join(DATA_HOME, "cache"), CI: "true", OCRL_CONFIG_REF: "" },
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return { name: NAME, path: join(DATA_HOME, "ocrl", `${NAME}.gguf`), env };
}
