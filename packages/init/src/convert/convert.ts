import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "@ocrl/contracts";
import { type ByteStream, ggufStream } from "./gguf.ts";
import { type LlamaConfig, llamaMetadata, llamaTensors } from "./llama.ts";
import { readSafetensors } from "./safetensors.ts";
import { type Tokenizer, type TokenizerConfig, tokenizerMetadata } from "./tokenizer.ts";

/**
 * Converts a folder of Llama safetensors to Q4_0 GGUF. The bytes depend on the files' content alone, and projects
 * pin their checksum: a change to them breaks every such pin.
 */
export async function convertToGguf(folder: string): Promise<ByteStream> {
  const readJson = async (name: string) => JSON.parse(decodeText(await readFile(join(folder, name)), name));
  const config: LlamaConfig = await readJson("config.json");
  const architecture = llamaMetadata(config);
  const tokenizer: Tokenizer = await readJson("tokenizer.json");
  const tokenizerConfig: TokenizerConfig = await readJson("tokenizer_config.json");
  const files = (await readdir(folder)).filter((name) => /^model.*\.safetensors$/.test(name));
  const stored = await Promise.all(files.map((name) => readSafetensors(join(folder, name))));
  return ggufStream(
    { ...architecture, ...tokenizerMetadata(tokenizer, tokenizerConfig, config.vocab_size) },
    llamaTensors(config, new Map(stored.flat())),
  );
}
