import { access, constants, mkdir } from "node:fs/promises";
import { CONFIG_FILE, type Project } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { cacheDirectory, locateModel, NO_MODEL, type Pin, verifyModelBytes } from "@ocrl/model";
import type { InitContext } from "./context.ts";
import { findHook } from "./hooks/install.ts";
import { HOOKS } from "./hooks/script.ts";
import { FURTHER_MODELS } from "./models/set-up.ts";

/** One line of `init --check`. `run` says what it found, or throws what is wrong. */
export interface Check {
  name: string;
  run(): Promise<string>;
}

/** The checks of a project whose configuration is sound. None opens a connection. */
export function projectChecks(project: Project, context: InitContext): Check[] {
  const { settings } = project;
  const further = FURTHER_MODELS.flatMap((name) => {
    const pin = settings[name];
    return pin ? [{ name, run: () => checkModel(pin, context) }] : [];
  });
  return [
    { name: "model", run: () => checkModel(settings, context) },
    ...further,
    { name: "cache", run: () => checkCache(context.env) },
  ];
}

export async function checkHooks(repository: Repository): Promise<string> {
  const installed: string[] = [];
  for (const hook of HOOKS) {
    const found = await findHook(hook, repository);
    if (found?.isActive === false) {
      throw new OcrlError(`${found.path} is not executable, so git skips it.`, `Run \`ocrl init --hook ${hook}\`.`);
    }
    if (found) installed.push(hook);
  }
  return installed.join(", ") || "none installed";
}

async function checkModel(pin: Pin, context: InitContext): Promise<string> {
  if (pin.model === NO_MODEL && !pin.model_path) return `none, as ${CONFIG_FILE} says`;
  const file = await locateModel(pin, context);
  if (!file) throw new OcrlError("No model is installed.", "Run `ocrl init`, or `ocrl init --model none`.");
  await verifyModelBytes(file, context.env);
  return `${file.name}, checksum ${file.checksum.slice(0, 12)}, at ${file.path}`;
}

async function checkCache(env: NodeJS.ProcessEnv): Promise<string> {
  const folder = cacheDirectory(env);
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  return folder;
}
