import assert from "node:assert";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import {
  CATALOGUE,
  catalogueModel,
  DEFAULT_CHOICES,
  installedModels,
  locateModel,
  type ModelFile,
  NO_MODEL,
  type Pin,
  rememberedChecksum,
  verifyModel,
} from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { HUB_PREFIX } from "../network/hub.ts";
import { NotServed, Unreachable } from "../network/request.ts";
import { fromCatalogue, fromHubAddress } from "./hub.ts";
import { expectWholeGguf } from "./inspect.ts";
import { fromOllama, OLLAMA_PREFIX } from "./ollama.ts";
import { findInStore, notThePinnedModel, type Wanted } from "./store.ts";

/** A model that is ready to use, and the pin that names it. */
export interface Obtained {
  pin: Pin;
  /** Absent for "none". */
  file?: ModelFile;
}

/** Gets exactly the pinned model. A pin can lead only to the user's own hub, never to an address of its choosing. */
export async function obtainPinned(pin: Pin, context: InitContext): Promise<Obtained> {
  if (pin.model && !pin.model_path) {
    return obtainNamed({ name: pin.model, checksum: pin.model_checksum?.toLowerCase() }, context);
  }
  const file = await locateModel(pin, context);
  assert(file);
  await verifyModel(file, context.env);
  if (!pin.model_checksum) await expectWholeGguf(file.path, file.path);
  return { file, pin: { model_path: pin.model_path, model_checksum: file.checksum } };
}

export async function obtainNamed(wanted: Wanted, context: InitContext): Promise<Obtained> {
  return wanted.name === NO_MODEL ? { pin: { model: NO_MODEL } } : pinnedByName(await fetchNamed(wanted, context));
}

/** The best model that the hub serves. A failing network is no reason to settle for less, unless less is at hand. */
export async function obtainDefault(context: InitContext, choices = DEFAULT_CHOICES): Promise<Obtained> {
  const [choice, ...rest] = choices;
  assert(choice);
  try {
    const file = await fromCatalogue(choice, context);
    context.say(`Chose ${choice.name}: ${choice.role}.`);
    return pinnedByName(file);
  } catch (error) {
    const [next] = rest;
    if (!next) throw error;
    if (error instanceof NotServed) context.say(`The hub does not serve ${choice.name}; trying ${next.name}.`);
    else if (error instanceof Unreachable && (await findInStore(next, context.env))) {
      context.say(`The hub cannot be reached for ${choice.name}, and ${next.name} is already here.`);
    } else throw error;
    return obtainDefault(context, rest);
  }
}

export function pinnedByName(file: ModelFile): Obtained {
  return { file, pin: { model: file.name, model_checksum: file.checksum } };
}

async function fetchNamed(wanted: Wanted, context: InitContext): Promise<ModelFile> {
  const { name, checksum } = wanted;
  if (name.startsWith(HUB_PREFIX)) return fromHubAddress(wanted, context);
  const present = await findInStore(wanted, context.env);
  if (present) return present;
  if (name.startsWith(OLLAMA_PREFIX)) return fromOllama(wanted, context);
  const listed = catalogueModel(name);
  if (listed && checksum && checksum !== listed.checksum) throw notThePinnedModel(wanted, listed.checksum);
  if (listed) return fromCatalogue(listed, context);
  const installed = (await installedModels(context.env)).findLast(
    (file) => file.name === name && file.checksum === (checksum ?? file.checksum),
  );
  if (installed && (await rememberedChecksum(installed.path, context.env).catch(ifMissing)) === installed.checksum) {
    return installed;
  }
  throw new OcrlError(
    `The model '${name}' is not a file, not installed intact and not in the catalogue.`,
    `Supply it with --model FILE|URL, or choose from ${CATALOGUE.map((model) => model.name).join(", ")} and none.`,
  );
}
