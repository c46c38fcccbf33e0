import type { LlamaContextSequence, Token } from "node-llama-cpp";
import type { Engine } from "../../packages/model/src/engine/engine.ts";
import { type AnswerSchema, locateModel, type ModelFile, ModelHost } from "../../packages/model/src/index.ts";

/** Finds a model as `ocrl analyze --model` does, for a script that calls it in its own process. */
export async function openModel({
  model,
  threads,
}: {
  model: string;
  threads?: number | undefined;
}): Promise<[ModelHost, ModelFile]> {
  const { env } = process;
  const file = await locateModel({}, { root: ".", cwd: ".", env, flag: model });
  if (!file) throw new Error("A model is needed.");
  return [new ModelHost({ env, threads, useCache: true, log() {} }), file];
}

/** Reads `tokens` and does nothing more. The caller has the engine to itself, so it may go on using the sequence. */
export function prefill({ sequences }: Engine, tokens: Token[], extra = 0): Promise<LlamaContextSequence> {
  return sequences.use({ tokens, size: tokens.length + extra }, async (reader) => {
    await reader.read(tokens, { onBatch() {} });
    return reader.sequence;
  });
}

export function objectOf(properties: Record<string, AnswerSchema>): AnswerSchema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}
