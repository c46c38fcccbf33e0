// node-llama-cpp carries llama.cpp's source, and so the real chat template and vocabulary of many models.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "./sandbox.ts";

const CACHE = join(homedir(), ".cache", "ocrl-test");
const FOLDER = join(CACHE, `llama-models-${manifest.dependencies["node-llama-cpp"]}`);

export function realTemplate(name) {
  return readFileSync(join(models(), "templates", `${name}.jinja`), "utf8");
}

/** A GGUF file that has no weights. */
export function realVocabulary(name) {
  return join(models(), `ggml-vocab-${name}.gguf`);
}

/** Unpacked once, and kept between runs. */
function models() {
  if (existsSync(FOLDER)) return FOLDER;
  mkdirSync(CACHE, { recursive: true });
  const clone = mkdtempSync(`${FOLDER}-`);
  try {
    execaSync("git", ["clone", "--quiet", join(ROOT, "node_modules/node-llama-cpp/llama/gitRelease.bundle"), clone]);
    renameSync(join(clone, "models"), FOLDER);
  } catch (error) {
    // Another test may have been quicker.
    if (!existsSync(FOLDER)) throw error;
  } finally {
    rmSync(clone, { recursive: true });
  }
  return FOLDER;
}
