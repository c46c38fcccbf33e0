import type { Llama } from "node-llama-cpp";
import { Embedder } from "./engine/embedder.ts";
import type { EngineOptions } from "./engine/engine.ts";
import { LazyModel } from "./lazy-model.ts";
import type { EmbeddingModel } from "./model.ts";

export class LocalEmbedding extends LazyModel<Embedder> implements EmbeddingModel {
  async embed(texts: readonly string[]): Promise<number[][]> {
    return texts.length === 0 ? [] : this.call(["embed", texts], (embedder) => embedder.embed(texts));
  }

  protected open(llama: Llama, options: EngineOptions): Promise<Embedder> {
    return Embedder.load(llama, this.file.path, options);
  }
}
