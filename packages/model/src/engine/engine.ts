import type { Llama, LlamaContextSequence, LlamaModel, LlamaModelOptions, Token } from "node-llama-cpp";
import type {
  AlternativeScore,
  ChatRequest,
  ChatWatch,
  ChooseRequest,
  Conversation,
  GenerateRequest,
  Generation,
  Model,
  ScoreRequest,
} from "../model.ts";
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
  readonly tokenizer: Tokenizer & { conversation(conversation: Conversation): Token[] };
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
    this.tokenizer = Object.assign(new Tokenizer(model), { conversation: this.#conversation.bind(this) });
    this.sequences = new Sequences(model, this.meter, options.batching ?? batchingOf(model), options.adapter);
  }

  /** For the benchmarks, which have the engine to themselves. */
  readonly reader = {
    reserve: (size: number) => this.reader.prefill([], size),
    prefill: (tokens: Token[], extra = 0): Promise<LlamaContextSequence> =>
      this.sequences.use({ tokens, size: tokens.length + extra }, async (reader) => {
        await reader.read(tokens, { onBatch() {} });
        return reader.sequence;
      }),
  };

  get tokensRead(): number {
    return this.meter.tokensRead;
  }

  get tokensWritten(): number {
    return this.meter.tokensWritten;
  }

  set tokensWritten(tokens: number) {
    this.meter.tokensWritten = tokens;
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

  async choose(request: ChooseRequest): Promise<number[]> {
    const tokens = this.#conversation(request);
    const firsts = request.options.flatMap((option) => this.tokenizer.plain(option).slice(0, 1));
    if (new Set(firsts).size < request.options.length) throw new Error("two options begin with the same token");
    const answers = await this.sequences.use({ tokens, size: tokens.length, spare: 1024 }, (reader) =>
      reader.ask(tokens, new Map([[tokens.length, firsts]]), this.options.interrupt),
    );
    const weights = firsts.map((token) => Math.exp(answers.get(tokens.length)?.get(token) ?? Number.NaN));
    const total = weights.reduce((a, b) => a + b);
    if (!(total > 0)) throw new Error("the model gave no probabilities");
    return weights.map((weight) => weight / total);
  }

  async generate(request: GenerateRequest): Promise<Generation> {
    const { LlamaGrammarEvaluationState } = await import("node-llama-cpp");
    const grammar = await this.model.llama.createGrammar({ grammar: request.grammar });
    const tokens = this.#conversation(request);
    const need = { tokens, size: tokens.length + request.maxTokens + 1, spare: 1024 };
    return this.sequences.use(need, async (reader) => {
      await reader.read(tokens.slice(0, -1), { onBatch: this.options.interrupt });
      const grammarEvaluationState = new LlamaGrammarEvaluationState({ model: this.model, grammar });
      const reply: Token[] = [];
      let finished = true;
      for await (const token of reader.sequence.evaluate(tokens.slice(-1), { grammarEvaluationState })) {
        this.options.interrupt();
        finished = reply.length < request.maxTokens;
        if (!finished) break;
        reply.push(token);
        this.meter.tokensWritten++;
      }
      return { text: this.tokenizer.text(reply), tokens: reply.length, finished };
    });
  }

  #conversation({ messages, reply }: Conversation): Token[] {
    const { template, tokenizer } = this;
    const { thought, answerStart } = template;
    const lead = tokenizer.frame(thought ? thought.open + thought.close : answerStart);
    return [...tokenizer.prompt(template.prompt(messages)).tokens, ...lead, ...tokenizer.plain(reply)];
  }
}

/** A CPU gains nothing from several sequences, and neither does a model that is partly left to it. */
export function batchingOf({ gpuLayers, fileInsights }: Pick<LlamaModel, "gpuLayers" | "fileInsights">): Batching {
  if (gpuLayers === 0) return { batchSize: 64, sequences: 1 };
  return { batchSize: 512, sequences: gpuLayers < fileInsights.totalLayers ? 1 : 4 };
}
