import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gguf } from "@huggingface/gguf";
import { ifMissing, messageOf, OcrlError } from "@ocrl/contracts";
import { homeDirectory, type ModelFile, ModelHost, verifyModel } from "@ocrl/model";
import type { InitContext } from "../context.ts";
import { expectWholeGguf } from "./inspect.ts";
import { notThePinnedModel, type Wanted } from "./store.ts";

export const OLLAMA_PREFIX = "ollama:";

/** Uses the model where it lies in Ollama's store. Ollama itself need not run. */
export async function fromOllama(wanted: Wanted, context: InitContext): Promise<ModelFile> {
  const { env } = context;
  const { name } = wanted;
  const model = name.slice(OLLAMA_PREFIX.length);
  const hint = `Run \`ollama pull ${model}\`, or set OLLAMA_MODELS to Ollama's store.`;
  const stores = env.OLLAMA_MODELS ? [env.OLLAMA_MODELS] : [join(homeDirectory(env), ".ollama/models"), SERVICE_STORE];
  for (const store of stores) {
    const manifest = await findInAnyCase(store, ["manifests", ...manifestPath(model)]);
    if (manifest === undefined) continue;
    const layers = layersOf(await readFile(manifest, "utf8"));
    const [checksum, ...others] = layers("model");
    if (!checksum || others.length > 0)
      throw new OcrlError(`Ollama's manifest of ${model} names no single GGUF file.`, hint);
    if (wanted.checksum && wanted.checksum !== checksum) throw notThePinnedModel(wanted, checksum);
    const file = { name, checksum, path: resolve(store, "blobs", `sha256-${checksum}`) };
    await verifyModel(file, env);
    await expectWholeGguf(file.path, name);
    await expectUsable(file, layers, wanted.checksum !== undefined, context);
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

/** Ollama takes a name in any letter case. */
async function findInAnyCase(folder: string, [name, ...rest]: string[]): Promise<string | undefined> {
  if (name === undefined) return folder;
  const entries = (await readdir(folder).catch(ifMissing)) ?? [];
  const matches = entries.filter((entry) => entry.toLowerCase() === name.toLowerCase());
  for (const entry of matches.toSorted((a, b) => Number(b === name) - Number(a === name))) {
    const found = await findInAnyCase(join(folder, entry), rest);
    if (found) return found;
  }
  return undefined;
}

/** Gives the SHA-256 of each part of a kind. */
type Layers = (kind: "model" | "adapter" | "template") => string[];

function layersOf(manifest: string): Layers {
  return (kind) => {
    try {
      const layers: { mediaType: string; digest: string }[] = JSON.parse(manifest).layers;
      return layers
        .filter(({ mediaType }) => mediaType === `application/vnd.ollama.image.${kind}`)
        .map(({ digest }) => /^sha256:([0-9a-f]{64})$/.exec(digest)?.[1] ?? "");
    } catch {
      return [];
    }
  };
}

/** Ollama publishes these in llama.cpp's own layout. Many others, such as gemma3 and gptoss, it mends as it loads them. */
const PLAIN_ARCHITECTURES = ["llama", "qwen2", "qwen3", "qwen3moe"];

const USE_SERVER = "Let Ollama run it: `ocrl review --server http://localhost:11434/v1 --server-model NAME`";

/** Refuses a file that would not be, outside Ollama, the model that the user knows. A pin names just the file, and holds. */
async function expectUsable(file: ModelFile, layers: Layers, isPinned: boolean, context: InitContext): Promise<void> {
  if (!isPinned && layers("adapter").length > 0) {
    throw new OcrlError(
      `${file.name} has an adapter, without which its file is another model.`,
      `${USE_SERVER}. Or name the base model, and pin the adapter's file under \`adapter\`.`,
    );
  }
  const { metadata } = await gguf(file.path, { allowLocalFile: true });
  if (!PLAIN_ARCHITECTURES.includes(metadata["general.architecture"] ?? "")) await expectLoadable(file, context.env);
  if (layers("template").length > 0 && !("tokenizer.chat_template" in metadata)) {
    context.say(`Only Ollama reads the chat template of ${file.name}, so ocrl will prompt it plainly. ${USE_SERVER}.`);
  }
}

async function expectLoadable({ name, path }: ModelFile, env: NodeJS.ProcessEnv): Promise<void> {
  const log: string[] = [];
  const host = new ModelHost({ env, useCache: false, log: (line) => log.push(line) });
  try {
    const llama = await host.backend();
    await llama.loadModel({ modelPath: path, gpuLayers: 0, ignoreMemorySafetyChecks: true }).catch((cause) => {
      const reason = /error loading model: (.*)/.exec(log.join("\n"))?.[1] ?? messageOf(cause);
      throw new OcrlError(
        `llama.cpp cannot load Ollama's file of ${name}: ${reason}.`,
        `${USE_SERVER}. Or get the model as a GGUF file from the hub.`,
        { cause },
      );
    });
  } finally {
    await host.close();
  }
}
