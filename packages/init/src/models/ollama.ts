import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ifMissing, OcrlError } from "@ocrl/contracts";
import { homeDirectory, type ModelFile, verifyModel } from "@ocrl/model";
import { expectWholeGguf } from "./inspect.ts";
import { notThePinnedModel, type Wanted } from "./store.ts";

export const OLLAMA_PREFIX = "ollama:";

/** Uses the model where it lies in Ollama's store. Ollama itself need not run. */
export async function fromOllama(wanted: Wanted, env: NodeJS.ProcessEnv): Promise<ModelFile> {
  const { name } = wanted;
  const model = name.slice(OLLAMA_PREFIX.length);
  const hint = `Run \`ollama pull ${model}\`, or set OLLAMA_MODELS to Ollama's store.`;
  const stores = env.OLLAMA_MODELS ? [env.OLLAMA_MODELS] : [join(homeDirectory(env), ".ollama/models"), SERVICE_STORE];
  for (const store of stores) {
    const manifest = await readFile(join(store, "manifests", ...manifestPath(model)), "utf8").catch(ifMissing);
    if (manifest === undefined) continue;
    const checksum = weightsDigest(manifest);
    if (!checksum) throw new OcrlError(`Ollama's manifest of ${model} names no single GGUF file.`, hint);
    if (wanted.checksum && wanted.checksum !== checksum) throw notThePinnedModel(wanted, checksum);
    const file = { name, checksum, path: resolve(store, "blobs", `sha256-${checksum}`) };
    await verifyModel(file, env);
    await expectWholeGguf(file.path, name);
    return file;
  }
  throw new OcrlError(`Ollama has no model ${model} in ${stores.join(" or ")}.`, hint);
}

/** Where Ollama's Linux service keeps its models. */
const SERVICE_STORE = "/usr/share/ollama/.ollama/models";

function manifestPath(model: string): string[] {
  const [, host = "registry.ollama.ai", namespace = "library", name, tag = "latest"] =
    /^(?:(?:(\w[\w.:-]*)\/)?(\w[\w.-]*)\/)?(\w[\w.-]*)(?::(\w[\w.-]*))?$/.exec(model) ?? [];
  if (name) return [host, namespace, name, tag];
  throw new OcrlError(`'${model}' is not the name of an Ollama model.`, "Write it as `ollama list` shows it.");
}

function weightsDigest(manifest: string): string | undefined {
  try {
    const layers: { mediaType: string; digest: string }[] = JSON.parse(manifest).layers;
    const weights = layers.filter(({ mediaType }) => mediaType === "application/vnd.ollama.image.model");
    return /^sha256:([0-9a-f]{64})$/.exec(weights.map(({ digest }) => digest).join())?.[1];
  } catch {
    return undefined;
  }
}
