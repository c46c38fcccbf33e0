import { stat } from "node:fs/promises";
import { importLibrary } from "./backend.ts";

/** What a GGUF file tells without its weights being loaded. */
export interface Header {
  parameters: number;
  /** The bytes of weights that one token passes through: for a mixture of experts, a small part of the file. */
  activeBytes: number;
  contextTokens: number;
}

/** The same on every machine, so that a team's requests are cut alike. It takes 1 to 2 GB with the catalogue's models. */
export const MAX_CONTEXT_TOKENS = 32_768;

export async function readHeader(path: string): Promise<Header> {
  const { readGgufFileInfo } = await importLibrary();
  const { fullTensorInfo = [], architectureMetadata } = await readGgufFileInfo(path, {
    sourceType: "filesystem",
    logWarnings: false,
  });
  const { context_length = MAX_CONTEXT_TOKENS, expert_count, expert_used_count } = architectureMetadata;
  const usedShare = expert_count && expert_used_count ? expert_used_count / expert_count : 1;
  let [parameters, active] = [0, 0];
  for (const { name, dimensions } of fullTensorInfo) {
    const weights = dimensions.map(Number).reduce((a, b) => a * b, 1);
    parameters += weights;
    active += name.includes("_exps.") ? weights * usedShare : weights;
  }
  return {
    parameters,
    activeBytes: (await stat(path)).size * (active / parameters || 1),
    contextTokens: Math.min(Number(context_length), MAX_CONTEXT_TOKENS),
  };
}
