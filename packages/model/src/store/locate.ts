import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { CATALOGUE, catalogueModel } from "./catalogue.ts";
import { rememberedChecksum } from "./checksum.ts";
import { installedModels, type ModelFile, storePath } from "./installed.ts";

/** How the configuration names a model. */
export interface Pin {
  model?: string;
  model_path?: string;
  model_checksum?: string;
}

export interface ModelPlace {
  /** What `model_path` is relative to. */
  root: string;
  /** What a file named by the flag is relative to. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  flag?: string;
}

export const NO_MODEL = "none";

/**
 * Finds the model that the flag names, else the pin, else the one last installed. It gives `undefined` for "none" and
 * when nothing was ever installed, and throws when the file is missing. It does not verify the file.
 */
export async function locateModel(pin: Pin, at: ModelPlace): Promise<ModelFile | undefined> {
  const { model, model_path, model_checksum } = at.flag === undefined ? pin : await pinOfFlag(at.flag, pin, at);
  const checksum = model_checksum?.toLowerCase();
  if (model && model_path) throw new OcrlError("The configuration sets both `model` and `model_path`.", "Keep one.");
  if (model === NO_MODEL) return undefined;
  if (model) return locateByName(model, checksum, at.env);
  if (model_path) return locateFile(resolve(at.root, model_path), checksum, at.env);
  if (checksum) throw new OcrlError("`model_checksum` is set, but no model is named.", "Set `model` or `model_path`.");
  const last = (await installedModels(at.env)).at(-1);
  return last && { ...(await locateFile(last.path, last.checksum, at.env)), name: last.name };
}

/** llama.cpp loads a split model's other parts by name, and one checksum cannot vouch for those. */
export function refuseSplitModel(path: string): void {
  if (/-\d{5}-of-\d{5}\.gguf$/i.test(path)) throw splitModelError(path);
}

export function splitModelError(name: string): OcrlError {
  return new OcrlError(
    `${name} is one part of a split model, and a checksum covers one file.`,
    "Join the parts with `llama-gguf-split --merge`, and name the result.",
  );
}

/** The pinned checksum still applies when the flag names the pinned model. */
async function pinOfFlag(flag: string, pin: Pin, { root, cwd, env }: ModelPlace): Promise<Pin> {
  if (flag === pin.model) return pin;
  const path = resolve(cwd, flag);
  if (flag === NO_MODEL || catalogueModel(flag)) return { model: flag };
  if (pin.model_path && path === resolve(root, pin.model_path)) return pin;
  if (await isFile(path)) return { model_path: path };
  if ((await installedModels(env)).some(({ name }) => name === flag)) return { model: flag };
  throw new OcrlError(
    `The model '${flag}' is not a file, not installed and not in the catalogue.`,
    `Check the path, or choose from ${CATALOGUE.map((model) => model.name).join(", ")} and none.`,
  );
}

async function locateByName(name: string, pinned: string | undefined, env: NodeJS.ProcessEnv): Promise<ModelFile> {
  const installed = (await installedModels(env)).filter((file) => file.name === name).reverse();
  const usual = catalogueModel(name)?.checksum ?? installed[0]?.checksum;
  const checksum = pinned ?? usual;
  if (checksum) {
    const elsewhere = installed.filter((file) => file.checksum === checksum).map((file) => file.path);
    for (const path of [storePath(name, checksum, env), ...elsewhere]) {
      if (await isFile(path)) return { name, path, checksum };
    }
  }
  const which = usual && usual !== checksum ? ` with the pinned checksum ${checksum}` : "";
  throw new OcrlError(`The model ${name} is not installed${which}.`, "Run `ocrl init`, or review with --model none.");
}

async function locateFile(path: string, pinned: string | undefined, env: NodeJS.ProcessEnv): Promise<ModelFile> {
  refuseSplitModel(path);
  if (!(await isFile(path))) {
    throw new OcrlError(`The model file ${path} is missing.`, "Restore it, or run `ocrl init --model NAME|FILE`.");
  }
  return { name: basename(path, ".gguf"), path, checksum: pinned ?? (await rememberedChecksum(path, env)) };
}

export async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(ifMissing))?.isFile() ?? false;
}
