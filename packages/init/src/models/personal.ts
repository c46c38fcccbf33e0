import { rm } from "node:fs/promises";
import { CONFIG_FILE, writeWhole } from "@ocrl/config";
import {
  type Hardware,
  type ModelFile,
  NO_MODEL,
  type PersonalChoice,
  personalChoice,
  personalChoicePath,
  REVIEWING_MODELS,
  strongestFor,
} from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { obtainSupplied } from "./supplied.ts";

const WAY_BACK = "`ocrl init --personal --remove` goes back to each project's model.";

/** Gets the model that `source` names, and makes it this person's own. No project's files change. */
export async function choosePersonalModel(source: string, context: InitContext): Promise<void> {
  const choice: PersonalChoice = (await obtainSupplied(source, {}, context)).file ?? { name: NO_MODEL };
  await writeWhole(personalChoicePath(context.env), `${JSON.stringify(choice, null, 2)}\n`);
  const effect = "path" in choice ? `${choice.name}, unless a project says \`model: none\`` : "no model";
  context.say(`From now on your reviews use ${effect}. ${CONFIG_FILE} is unchanged. ${WAY_BACK}`);
}

export async function removePersonalModel(context: InitContext): Promise<void> {
  await rm(personalChoicePath(context.env), { force: true });
  context.say("Your reviews use each project's own model.");
}

/** Says which model reviews here, if it is not the pinned one, and names the strongest that suits the machine. */
export async function adviseOnModel(pinned: ModelFile, hardware: Hardware, context: InitContext): Promise<void> {
  const personal = await personalChoice(context.env).catch(({ message, hint }) => context.say(`${message} ${hint}`));
  if (personal) context.say(`Your own choice, ${personal.name}, takes the place of ${pinned.name}. ${WAY_BACK}`);

  const gpu = hardware.gpuMemory > 0 ? `a GPU with ${Math.round(hardware.gpuMemory / 2 ** 30)} GB` : "no GPU";
  const machine = `this machine (${Math.round(hardware.memory / 2 ** 30)} GB of memory, ${gpu})`;
  const best = strongestFor(hardware);
  if (!best) return context.say(`No model that can write a review suits ${machine}.`);
  const advice = `The strongest model that suits ${machine} is ${best.name} (${(best.bytes / 1e9).toFixed(1)} GB).`;
  const asStrong = REVIEWING_MODELS.slice(0, REVIEWING_MODELS.indexOf(best) + 1);
  if (asStrong.some(({ name }) => name === (personal || pinned).name)) return context.say(advice);
  context.say(`${advice} To use it yourself and keep the team's pin: ocrl init --model ${best.name} --personal`);
}
