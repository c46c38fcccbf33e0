// The model that this person reviews with in place of each project's. No file of a repository can set it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText, ifMissing, OcrlError } from "@ocrl/contracts";
import { storeDirectory } from "./directories.ts";
import type { ModelFile } from "./installed.ts";
import { isFile, locateModel, type ModelPlace, NO_MODEL, type Pin } from "./locate.ts";

export type PersonalChoice = ModelFile | { name: typeof NO_MODEL };

const HINT = "Choose again with `ocrl init --model NAME --personal`, or go back with `ocrl init --personal --remove`.";

/**
 * Finds the model that reviews: as `locateModel` does, but a personal choice comes between the flag and the pin. It
 * never gives a model to a project that wants none.
 */
export async function locateMainModel(
  pin: Pin,
  at: ModelPlace,
): Promise<(ModelFile & { isPersonal?: true }) | undefined> {
  const choice = at.flag === undefined && pin.model !== NO_MODEL ? await personalChoice(at.env) : undefined;
  if (!choice) return locateModel(pin, at);
  if (!("path" in choice)) return undefined;
  if (!(await isFile(choice.path))) throw new OcrlError(`Your own model, ${choice.path}, is missing.`, HINT);
  return { ...choice, isPersonal: true };
}

export function personalChoicePath(env: NodeJS.ProcessEnv): string {
  return join(storeDirectory(env), "personal.json");
}

export async function personalChoice(env: NodeJS.ProcessEnv): Promise<PersonalChoice | undefined> {
  const file = personalChoicePath(env);
  const bytes = await readFile(file).catch(ifMissing);
  if (!bytes) return undefined;
  try {
    const { name, path, checksum } = JSON.parse(decodeText(bytes));
    if (name === NO_MODEL && path === undefined) return { name };
    if ([name, path, checksum].every((value) => typeof value === "string")) return { name, path, checksum };
    throw new Error("a field is missing");
  } catch (cause) {
    throw new OcrlError(`Your own choice of model, in ${file}, cannot be read.`, HINT, { cause });
  }
}
