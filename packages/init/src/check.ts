import { access, constants, mkdir } from "node:fs/promises";
import { CONFIG_FILE, type Project } from "@ocrl/config";
import { messageOf, OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import {
  cacheDirectory,
  LocalModel,
  locateMainModel,
  locateModel,
  type ModelFile,
  ModelHost,
  NO_MODEL,
  type Pin,
  personalChoice,
  verifyModelBytes,
} from "@ocrl/model";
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
    return pin ? [{ name, run: () => checkModel(pin, locateModel, context) }] : [];
  });
  return [
    { name: "model", run: () => checkMainModel(settings, context) },
    ...further,
    { name: "engine", run: () => checkEngine(settings, context) },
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

async function checkMainModel(pin: Pin, context: InitContext): Promise<string> {
  const personal = pin.model === NO_MODEL ? undefined : await personalChoice(context.env);
  if (personal && !("path" in personal)) return "none, by your own choice";
  return `${await checkModel(pin, locateMainModel, context)}${personal ? ", by your own choice" : ""}`;
}

async function checkModel(pin: Pin, locate: typeof locateModel, context: InitContext): Promise<string> {
  if (pin.model === NO_MODEL && !pin.model_path) return `none, as ${CONFIG_FILE} says`;
  const file = await intact(await locate(pin, context), context);
  if (!file) throw new OcrlError("No model is installed.", "Run `ocrl init`, or `ocrl init --model none`.");
  return `${file.name}, checksum ${file.checksum.slice(0, 12)}, at ${file.path}`;
}

/** Has the model answer a question, which tries its chat template, and the prebuilt llama.cpp on this machine. */
async function checkEngine(pin: Pin, context: InitContext): Promise<string> {
  // The model's own line tells of one that is missing or altered.
  const file = await locateMainModel(pin, context)
    .then((found) => intact(found, context))
    .catch(() => undefined);
  if (!file) return "not tried, for want of a model";
  const host = new ModelHost({ env: context.env, useCache: false, log() {} });
  try {
    await new LocalModel(host, file).chat({
      messages: [
        { role: "system", content: "Answer in JSON." },
        { role: "user", content: "Is 2 even?" },
      ],
      schema: { type: "boolean" },
      reasoningTokens: 1,
      itemTokens: 1,
    });
    const { gpu, maxThreads } = await host.backend();
    return `runs the model on ${gpu || `the CPU (threads: ${maxThreads})`}`;
  } catch (error) {
    const reason = messageOf(error instanceof OcrlError ? (error.cause ?? error) : error);
    throw new OcrlError(`llama.cpp cannot run ${file.name}: ${reason}.`, "Try another model; Linux needs glibc 2.34.");
  } finally {
    await host.close();
  }
}

async function intact(file: ModelFile | undefined, context: InitContext): Promise<ModelFile | undefined> {
  if (file) await verifyModelBytes(file, context.env);
  return file;
}

async function checkCache(env: NodeJS.ProcessEnv): Promise<string> {
  const folder = cacheDirectory(env);
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  return folder;
}
