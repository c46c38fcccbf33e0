import { type AnalyzeOptions, PASSES } from "@ocrl/analyze";
import type { Project } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import {
  LocalEmbedding,
  LocalModel,
  locateMainModel,
  locateModel,
  type ModelFile,
  type ModelHost,
  type Pin,
  verifyModel,
} from "@ocrl/model";
import type { Io } from "./io.ts";

export interface Wanted {
  passes: string[] | undefined;
  /** The value of --model. */
  flag: string | undefined;
  /** A server or a batch answers for inspect. The pinned model then need not be installed, and runs only if asked for. */
  hasRemote: boolean;
}

/** The GGUF files that a run uses, found and verified. None is loaded yet. */
export async function localModelsOf(
  host: ModelHost,
  { root, settings }: Project,
  { passes, flag, hasRemote }: Wanted,
  { cwd, env }: Io,
): Promise<Pick<AnalyzeOptions, "model" | "confirm" | "embedding">> {
  const locate = async (pin: Pin | undefined) => pin && locateModel(pin, { root, cwd, env });
  const verified = async (file: ModelFile | undefined): Promise<ModelFile | undefined> => {
    if (file) await verifyModel(file, env);
    return file;
  };
  const embeddingIn = (file: ModelFile | undefined) => file && new LocalEmbedding(host, file);
  const needed = PASSES.find(
    ({ name, needs }) => passes?.includes(name) && (needs === "local model" || (needs === "model" && !hasRemote)),
  );
  const isWanted = needed || (!passes && (!hasRemote || flag !== undefined));
  const file = isWanted ? await locateMainModel(settings, { root, cwd, env, flag }) : undefined;
  await verified(file);
  if (!file && needed) {
    throw new OcrlError(`The ${needed.name} pass needs a model.`, "Run `ocrl init`, or name one with --model.");
  }
  if (!file) {
    return hasRemote
      ? { embedding: embeddingIn(await verified(await locate(settings.embedding).catch(() => undefined))) }
      : {};
  }
  // An adapter fits only the model that it was configured for.
  const fitsAdapter =
    (flag === undefined && !file.isPersonal) || file.checksum === settings.model_checksum?.toLowerCase();
  const [adapter, confirm, embedding] = await Promise.all(
    [fitsAdapter ? settings.adapter : undefined, settings.confirm, settings.embedding].map(async (pin) =>
      verified(await locate(pin)),
    ),
  );
  return {
    model: new LocalModel(host, file, adapter),
    confirm: confirm && new LocalModel(host, confirm),
    embedding: embeddingIn(embedding),
  };
}
