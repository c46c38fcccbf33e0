// What `--model` names: a model to change to, or a copy of the one that is pinned.

import { constants, copyFile, stat } from "node:fs/promises";
import { basename, posix, resolve } from "node:path";
import { pathInside } from "@ocrl/config";
import { ifMissing } from "@ocrl/contracts";
import {
  CATALOGUE,
  catalogueModel,
  hashFile,
  NO_MODEL,
  type Pin,
  refuseSplitModel,
  rememberedChecksum,
} from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { remoteAt } from "../network/request.ts";
import { downloadGguf } from "./address.ts";
import { expectWholeGguf } from "./inspect.ts";
import { type Obtained, obtainNamed, obtainPinned, pinnedByName } from "./obtain.ts";
import { convertFolder } from "./safetensors.ts";
import { addToStore, type Maker, type Named, notThePinnedModel } from "./store.ts";

export async function obtainSupplied(source: string, pin: Pin, context: InitContext): Promise<Obtained> {
  const isListed = source === NO_MODEL || catalogueModel(source) !== undefined;
  if (source === pin.model && !isListed) return obtainPinned(pin, context);
  const pinned = pinnedName(pin);
  if (/^https?:\/\//i.test(source)) return fromAddress(source, pinned, context);
  const path = resolve(context.cwd, source);
  const stats = isListed ? undefined : await stat(path).catch(ifMissing);
  if (stats?.isFile()) return fromFile(path, pinned, context);
  if (stats?.isDirectory()) return fromFolder(path, pinned, context);
  return obtainNamed({ name: source }, context);
}

function pinnedName({ model, model_checksum }: Pin): Named | undefined {
  const checksum = model_checksum?.toLowerCase() ?? catalogueModel(model ?? "")?.checksum;
  return model && model !== NO_MODEL && checksum ? { name: model, checksum } : undefined;
}

/** A file that bears the pinned model's name must be that model: one damaged on its way must not become the pin. */
function claimedPin(fileName: string, pinned: Named | undefined): Named | undefined {
  return pinned && [pinned.name, `${pinned.name}.gguf`].includes(fileName) ? pinned : undefined;
}

/** A copy of the pinned model goes to the store, so the team's pin stays portable. Any other is used in place. */
async function fromFile(path: string, pinned: Named | undefined, context: InitContext): Promise<Obtained> {
  refuseSplitModel(path);
  await expectWholeGguf(path, path);
  const checksum = await rememberedChecksum(path, context.env);
  if (pinned?.checksum === checksum) {
    const copy: Maker = (draft) => copyFile(path, draft, constants.COPYFILE_FICLONE).then(() => hashFile(draft));
    return pinnedByName(await addToStore(pinned, context, copy));
  }
  const claimed = claimedPin(basename(path), pinned);
  if (claimed) throw notThePinnedModel(claimed, checksum);
  return {
    file: { name: basename(path, ".gguf"), path, checksum },
    pin: { model_path: pathInside(context.root, path) ?? path, model_checksum: checksum },
  };
}

function fromFolder(folder: string, pinned: Named | undefined, context: InitContext): Promise<Obtained> {
  return makeInStore(basename(folder), pinned, context, (draft) => convertFolder(folder, draft, folder, context));
}

/** The address stays out of the configuration: it may hold a password, and a pin must not steer downloads. */
function fromAddress(address: string, pinned: Named | undefined, context: InitContext): Promise<Obtained> {
  const remote = remoteAt(address, "The model's address");
  const fileName = posix.basename(remote.url.pathname);
  refuseSplitModel(fileName);
  const checksum = claimedPin(fileName, pinned)?.checksum;
  return makeInStore(fileName, pinned, context, (draft) => downloadGguf({ ...remote, checksum }, draft, context));
}

async function makeInStore(
  fileName: string,
  pinned: Named | undefined,
  context: InitContext,
  make: Maker,
): Promise<Obtained> {
  const name = fileName.replace(/\.gguf$/, "").replace(/^(none)?$/, "model");
  const wanted = claimedPin(fileName, pinned) ?? { name, aliases: [...(pinned ? [pinned] : []), ...CATALOGUE] };
  return pinnedByName(await addToStore(wanted, context, make));
}
