import { type AnalyzeOptions, PASSES } from "@ocrl/analyze";
import type { Project } from "@ocrl/config";
import { hashOf, OcrlError } from "@ocrl/contracts";
import {
  LocalEmbedding,
  LocalModel,
  locateMainModel,
  locateModel,
  type ModelFile,
  ModelHost,
  type Pin,
  verifyModel,
} from "@ocrl/model";
import type { SessionOptions } from "./session.ts";

interface Wanted {
  passes: readonly string[] | undefined;
  /** The value of --model. */
  flag: string | undefined;
  /** A server or a batch answers for inspect. The pinned model then need not be installed, and runs only if asked for. */
  hasRemote: boolean;
}

type LocalModels = Pick<AnalyzeOptions, "model" | "confirm" | "embedding">;
type Files = Partial<Record<keyof LocalModels | "adapter", ModelFile>>;

/** Keeps the local models loaded for as long as the settings name the same files. */
export class Models {
  host: ModelHost;
  #kept: { key: string; models: LocalModels } | undefined;

  constructor(private readonly options: SessionOptions) {
    const { env, threads, useCache = true, log = () => {} } = options;
    this.host = new ModelHost({ env, threads, useCache, log });
  }

  /** A model loads at the first call that the cache cannot answer. */
  async localFor(project: Project, wanted: Wanted): Promise<LocalModels> {
    const files = await filesFor(project, wanted, this.options);
    const { model, adapter, confirm, embedding } = files;
    if (!model && !embedding) return {};
    const key = hashOf(files);
    if (this.#kept && this.#kept.key !== key) await this.unload();
    this.#kept ??= {
      key,
      models: {
        model: model && new LocalModel(this.host, model, adapter),
        confirm: confirm && new LocalModel(this.host, confirm),
        embedding: embedding && new LocalEmbedding(this.host, embedding),
      },
    };
    return this.#kept.models;
  }

  async unload(): Promise<void> {
    const { host } = this;
    this.host = new ModelHost(host.options);
    this.#kept = undefined;
    await host.close();
  }
}

/** The GGUF files that a review uses, found and verified. */
async function filesFor(
  { root, settings }: Project,
  { passes, flag, hasRemote }: Wanted,
  { cwd, env }: SessionOptions,
): Promise<Files> {
  const locate = async (pin: Pin | undefined) => pin && locateModel(pin, { root, cwd, env });
  const verified = async (file: ModelFile | undefined): Promise<ModelFile | undefined> => {
    if (file) await verifyModel(file, env);
    return file;
  };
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
    return hasRemote ? { embedding: await verified(await locate(settings.embedding).catch(() => undefined)) } : {};
  }
  // An adapter fits only the model that it was configured for.
  const fitsAdapter =
    (flag === undefined && !file.isPersonal) || file.checksum === settings.model_checksum?.toLowerCase();
  const [adapter, confirm, embedding] = await Promise.all(
    [fitsAdapter ? settings.adapter : undefined, settings.confirm, settings.embedding].map(async (pin) =>
      verified(await locate(pin)),
    ),
  );
  return { model: file, adapter, confirm, embedding };
}
