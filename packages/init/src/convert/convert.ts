import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "@ocrl/contracts";
import { type ByteStream, ggufStream, type Metadata } from "./gguf.ts";
import { type LlamaConfig, llamaMetadata, llamaTensors } from "./llama.ts";
import { readSafetensors } from "./safetensors.ts";
import { tokenizerMetadata } from "./tokenizer.ts";

/**
 * Converts a folder of Llama safetensors to Q4_0 GGUF. The bytes depend on the files' content alone, and projects
 * pin their checksum: a change to them breaks every such pin.
 */
export async function convertToGguf(folder: string): Promise<ByteStream> {
  const { config, metadata } = await readDescription(folder);
  const files = (await readdir(folder)).filter((name) => /^model.*\.safetensors$/.test(name));
  const stored = await Promise.all(files.map((name) => readSafetensors(join(folder, name))));
  return ggufStream(metadata, llamaTensors(config, new Map(stored.flat())));
}

export const DESCRIPTION_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];

/** Everything but the weights. Throws for a model that cannot be converted faithfully. */
export async function readDescription(folder: string): Promise<{ config: LlamaConfig; metadata: Metadata }> {
  const [config, tokenizer, tokenizerConfig] = await Promise.all(
    DESCRIPTION_FILES.map(async (name) => JSON.parse(decodeText(await readFile(join(folder, name)), name))),
  );
  const metadata = { ...llamaMetadata(config), ...tokenizerMetadata(tokenizer, tokenizerConfig, config.vocab_size) };
  return { config, metadata };
}
