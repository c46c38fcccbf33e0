import type { Llama, LlamaEmbeddingContext } from "node-llama-cpp";
import type { EngineOptions } from "./engine.ts";

/** The start of a function says most about it, and the cost grows with the length. */
const MAX_TOKENS = 96;
const CONTEXT_SIZE = 256;

/** A loaded embedding model. */
export class Embedder {
  readonly meter = { tokensRead: 0, tokensWritten: 0 };

  static async load(llama: Llama, modelPath: string, { interrupt }: EngineOptions): Promise<Embedder> {
    const model = await llama.loadModel({ modelPath });
    const options = { contextSize: CONTEXT_SIZE, batchSize: CONTEXT_SIZE, threads: llama.maxThreads };
    return new Embedder(await model.createEmbeddingContext(options), interrupt);
  }

  private constructor(
    private readonly context: LlamaEmbeddingContext,
    private readonly interrupt: () => void,
  ) {}

  async embed(texts: readonly string[]): Promise<number[][]> {
    const vectors: number[][] = [];
    for (const text of texts) {
      this.interrupt();
      const tokens = this.context.model.tokenize(text).slice(0, MAX_TOKENS);
      const { vector } = await this.context.getEmbeddingFor(tokens);
      this.meter.tokensRead += tokens.length;
      const length = Math.hypot(...vector) || 1;
      // Rounded, as the cache holds one for every function.
      vectors.push(vector.map((value) => Number((value / length).toFixed(3))));
    }
    return vectors;
  }
}
