import type { Llama, LlamaModel, LlamaModelOptions } from "node-llama-cpp";
import type { AlternativeScore, ChatRequest, ChatWatch, Model, ScoreRequest } from "../model.ts";
import { type ChatOutcome, chat } from "./chat/chat.ts";
import { ChatTemplate } from "./chat/template.ts";
import { MAX_CONTEXT_TOKENS } from "./header.ts";
import { Meter } from "./meter.ts";
import { score } from "./score.ts";
import { type Batching, Sequences } from "./sequences.ts";
import { Tokenizer } from "./tokenizer.ts";

export interface EngineOptions {
  /** A LoRA file. */
  adapter?: string | undefined;
  /** In place of what suits the hardware. */
  batching?: Batching;
  /** Called between steps of work; it throws to stop the call. */
  interrupt(): void;
}

/** Without it llama.cpp reads `err != nil` back as `err!= nil`, for Llama 3's vocabulary and others. */
export const KEEP_SPACES = { tokenizer: { ggml: { clean_spaces: false } } } as LlamaModelOptions["metadataOverrides"];

/** A loaded model. It takes calls at any time, and serves as many at once as it has sequences. */
export class Engine implements Model {
  readonly meter = new Meter();
  readonly tokenizer: Tokenizer;
  readonly sequences: Sequences;
  #template: ChatTemplate | undefined;

  static async load(llama: Llama, modelPath: string, options: EngineOptions): Promise<Engine> {
    const model = await llama.loadModel({
      modelPath,
      // On a CPU the weights are repacked as they load; a mapped file would stay resident beside the copy.
      useMmap: llama.gpu !== false,
      gpuLayers: { fitContext: { contextSize: MAX_CONTEXT_TOKENS } },
      // Lets a sliding-window model rewind as far as any other.
      defaultContextSwaFullCache: true,
      metadataOverrides: KEEP_SPACES,
    });
    const engine = new Engine(model, options);
    // Creating the context applies the adapter, so one that does not fit fails here.
    if (options.adapter) await engine.sequences.use({ tokens: [], size: 0 }, async () => {});
    return engine;
  }

  private constructor(
    readonly model: LlamaModel,
    private readonly options: EngineOptions,
  ) {
    this.tokenizer = new Tokenizer(model);
    this.sequences = new Sequences(model, this.meter, options.batching ?? batchingOf(model), options.adapter);
  }

  /** Parsed when first needed, so a model whose template is broken can still score. */
  get template(): ChatTemplate {
    const { fileInfo, tokens } = this.model;
    this.#template ??= new ChatTemplate(fileInfo.metadata.tokenizer.chat_template, {
      bos_token: tokens.bosString ?? "",
      eos_token: tokens.eosString ?? "",
    });
    return this.#template;
  }

  score(request: ScoreRequest): Promise<AlternativeScore[]> {
    return score(request, this, this.options.interrupt);
  }

  async chat(request: ChatRequest, watch: ChatWatch = {}): Promise<ChatOutcome> {
    return chat(request, watch, this);
  }
}

/** A CPU gains nothing from several sequences, and neither does a model that is partly left to it. */
export function batchingOf({ gpuLayers, fileInsights }: Pick<LlamaModel, "gpuLayers" | "fileInsights">): Batching {
  if (gpuLayers === 0) return { batchSize: 64, sequences: 1 };
  return { batchSize: 512, sequences: gpuLayers < fileInsights.totalLayers ? 1 : 4 };
}
