import { join } from "node:path";
import { type CatalogueModel, type ModelFile, refuseSplitModel } from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { DESCRIPTION_FILES } from "../convert/convert.ts";
import { download } from "../network/download.ts";
import { describeHubFile, type HubPlace, hubFile, parseHubAddress } from "../network/hub.ts";
import { downloadGguf } from "./address.ts";
import { convertFolder, expectConvertible } from "./safetensors.ts";
import { addToStore, findInStore, notThePinnedModel, type Wanted } from "./store.ts";

export function fromCatalogue(model: CatalogueModel, context: InitContext): Promise<ModelFile> {
  return fromHub(model, model, model.files, context);
}

/** A new choice is named by the hub's commit, so that the pin still finds its file when the branch moves on. */
export async function fromHubAddress(wanted: Wanted, context: InitContext): Promise<ModelFile> {
  const { file = WEIGHTS, ...place } = parseHubAddress(wanted.name);
  refuseSplitModel(file);
  const present = await findInStore(wanted, context.env);
  if (present) return present;

  const { commit, checksum: served } = await describeHubFile(place, file, context);
  const exact = { ...place, revision: commit ?? place.revision };
  const name = commit && !wanted.checksum ? wanted.name.replace(/(#.*)?$/, `#${commit}`) : wanted.name;
  if (file === WEIGHTS) return fromHub({ ...wanted, name }, exact, { [file]: served }, context);
  if (served && wanted.checksum && served !== wanted.checksum) throw notThePinnedModel(wanted, served);
  const checksum = wanted.checksum ?? served;
  return fromHub({ name, checksum }, exact, { [file]: checksum }, context);
}

const WEIGHTS = "model.safetensors";

function fromHub(
  wanted: Wanted,
  place: HubPlace,
  checksums: Record<string, string | undefined>,
  context: InitContext,
): Promise<ModelFile> {
  const source = (file: string) => ({ ...hubFile(place, file, context.env), checksum: checksums[file] });
  return addToStore(wanted, context, async (draft, folder) => {
    const gguf = Object.keys(checksums).find((file) => file.endsWith(".gguf"));
    if (gguf) return downloadGguf(source(gguf), draft, context);
    const files = [...new Set([...DESCRIPTION_FILES, ...Object.keys(checksums)])];
    const weights = files.filter((file) => file.endsWith(".safetensors"));
    const get = (file: string) => download(source(file), join(folder, file), context);
    for (const file of files) if (!weights.includes(file)) await get(file);
    await expectConvertible(folder, wanted.name);
    for (const file of weights) await get(file);
    return convertFolder(folder, draft, wanted.name, context);
  });
}
