import { join } from "node:path";
import { CONFIG_FILE, type Project } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import { catalogueModel, type ModelFile, NO_MODEL, type Pin, recordInstalled } from "@ocrl/model";
import { writePin } from "../config-file.ts";
import type { InitContext } from "../context.ts";
import { readForEditing } from "../files.ts";
import { type Obtained, obtainDefault, obtainPinned } from "./obtain.ts";
import { obtainSupplied } from "./supplied.ts";

/** The settings that pin a further model beside the main one. */
export const FURTHER_MODELS = ["confirm", "adapter", "embedding"] as const;

/**
 * Installs the model that `source` names, else the pinned one, else the default, and pins it. A project read from a
 * commit is only obeyed: nothing is written to it, and `source` can only supply its model.
 */
export async function setUpModels(
  project: Project,
  source: string | undefined,
  context: InitContext,
): Promise<ModelFile | undefined> {
  const { settings } = project;
  const isPinned = Boolean(settings.model ?? settings.model_path ?? settings.model_checksum);
  const isWholePin = settings.model === NO_MODEL || settings.model_checksum !== undefined;
  const mayWrite = !project.commit && (source !== undefined || !isWholePin);
  // A file that cannot be edited is refused before a long download, not after it.
  if (mayWrite) await readForEditing(join(project.root, CONFIG_FILE));

  let obtained: Obtained;
  if (source !== undefined) obtained = await obtainSupplied(source, settings, context);
  else obtained = await (isPinned ? obtainPinned(settings, context) : obtainDefault(context));
  const { file, pin } = obtained;

  const isChange = source !== undefined && isPinned && identityOf(settings) !== identityOf(pin);
  if (isChange && project.commit) {
    throw new OcrlError(`The commit's ${CONFIG_FILE} pins another model than --model names.`, "Supply the pinned one.");
  }
  if (mayWrite && (await writePin(project.root, pin))) {
    const replaced = isChange ? `, in place of ${settings.model ?? settings.model_path}` : "";
    context.say(`Wrote ${CONFIG_FILE} with the model ${pin.model ?? pin.model_path}${replaced}.`);
  }
  if (!file) {
    context.say("Reviews will run only the passes that need no model.");
    return undefined;
  }
  await install(file, "model", context);
  for (const role of FURTHER_MODELS) {
    const further = settings[role] && (await obtainPinned(settings[role], context)).file;
    if (!further) continue;
    await install(further, `${role} model`, context);
    // The main model stays the one last installed.
    await recordInstalled(file, context.env);
  }
  return file;
}

function identityOf({ model = "", model_path, model_checksum }: Pin): string | undefined {
  if (model === NO_MODEL) return model;
  return model_checksum?.toLowerCase() ?? catalogueModel(model)?.checksum ?? model_path ?? model;
}

async function install(file: ModelFile, role: string, context: InitContext): Promise<void> {
  await recordInstalled(file, context.env);
  context.say(`The ${role} ${file.name} is ready: ${file.path}`);
}
