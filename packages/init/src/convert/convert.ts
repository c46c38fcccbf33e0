import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "@ocrl/contracts";
import { bertMetadata, bertTensors } from "./bert.ts";
import { type ByteStream, ggufStream, type Metadata, type Tensor } from "./gguf.ts";
import { llamaMetadata, llamaTensors } from "./llama.ts";
import { readSafetensors } from "./safetensors.ts";
import type { StoredTensors } from "./tensor.ts";
import { tokenizerMetadata } from "./tokenizer.ts";

/**
 * Converts a folder of safetensors to GGUF: Llama and SmolLM3 to Q4_0, BERT to Q8_0. The bytes depend on the files' content alone, and projects
 * pin their checksum: a change to them breaks every such pin.
 */
export async function convertToGguf(folder: string): Promise<ByteStream> {
  const { metadata, tensorsOf } = await readDescription(folder);
  const files = (await readdir(folder)).filter((name) => /^model.*\.safetensors$/.test(name));
  const stored = await Promise.all(files.map((name) => readSafetensors(join(folder, name))));
  return ggufStream(metadata, tensorsOf(new Map(stored.flat())));
}

export const DESCRIPTION_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];

const TEMPLATE_FILE = "chat_template.jinja";

/** Everything but the weights. Throws for a model that cannot be converted faithfully. */
export async function readDescription(
  folder: string,
): Promise<{ metadata: Metadata; tensorsOf(stored: StoredTensors): Tensor[] }> {
  const [config, tokenizer, tokenizerConfig] = await Promise.all(
    DESCRIPTION_FILES.map(async (name) => JSON.parse(decodeText(await readFile(join(folder, name))))),
  );
  if (config.model_type === "bert") {
    return { metadata: bertMetadata(config, tokenizer), tensorsOf: (stored) => bertTensors(config, stored) };
  }
  // Llama models were pinned with this file unread, so reading theirs would change their bytes.
  if (config.model_type === "smollm3") {
    tokenizerConfig.chat_template ??= decodeText(await readFile(join(folder, TEMPLATE_FILE)));
  }
  const metadata = { ...llamaMetadata(config), ...tokenizerMetadata(tokenizer, tokenizerConfig, config.vocab_size) };
  return { metadata, tensorsOf: (stored) => llamaTensors(config, stored) };
}
