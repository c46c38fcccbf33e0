import type { Llama, LlamaModel, Token } from "node-llama-cpp";
import type { AlternativeScore, ChooseRequest, GenerateRequest, Generation, Model, ScoreRequest } from "../model.ts";
import { Reader } from "./reader.ts";
import { score } from "./score.ts";
import { Tokenizer } from "./tokenizer.ts";

export interface EngineOptions {
  /** A LoRA file. */
  adapter?: string | undefined;
  /** Called between steps of work; it throws to stop the call. */
  interrupt(): void;
}

const CONVERSATION_STEP = 1024;

/** A loaded model. It serves one call at a time. */
export class Engine implements Model {
  readonly reader: Reader;
  readonly tokenizer: Tokenizer;
  tokensWritten = 0;

  static async load(llama: Llama, modelPath: string, options: EngineOptions): Promise<Engine> {
    // On a CPU the weights are repacked as they load; a mapped file would stay resident beside the copy.
    const useMmap = llama.gpu !== false;
    const engine = new Engine(await llama.loadModel({ modelPath, useMmap }), options);
    // Creating the context applies the adapter, so one that does not fit fails here.
    if (options.adapter) await engine.reader.reserve(0);
    return engine;
  }

  private constructor(
    private readonly model: LlamaModel,
    private readonly options: EngineOptions,
  ) {
    this.reader = new Reader(model, options.adapter, options.interrupt);
    this.tokenizer = new Tokenizer(model);
  }

  get tokensRead(): number {
    return this.reader.tokensRead;
  }

  score(request: ScoreRequest): Promise<AlternativeScore[]> {
    return score(request, this.reader, this.tokenizer);
  }

  async choose(request: ChooseRequest): Promise<number[]> {
    const tokens = this.tokenizer.conversation(request);
    const firsts = request.options.flatMap((option) => this.tokenizer.plain(option).slice(0, 1));
    if (new Set(firsts).size < request.options.length) throw new Error("two options begin with the same token");
    await this.reader.reserve(tokens.length, CONVERSATION_STEP);
    const answer = (await this.reader.ask(tokens, new Map([[tokens.length, firsts]]))).get(tokens.length);
    const weights = firsts.map((token) => Math.exp(answer?.get(token) ?? Number.NaN));
    const total = weights.reduce((a, b) => a + b);
    if (!(total > 0)) throw new Error("the model gave no probabilities");
    return weights.map((weight) => weight / total);
  }

  async generate(request: GenerateRequest): Promise<Generation> {
    const { LlamaGrammarEvaluationState } = await import("node-llama-cpp");
    const grammar = await this.model.llama.createGrammar({ grammar: request.grammar });
    const prompt = this.tokenizer.conversation(request);
    const sequence = await this.reader.prefill(prompt.slice(0, -1), request.maxTokens + 2, CONVERSATION_STEP);
    const grammarEvaluationState = new LlamaGrammarEvaluationState({ model: this.model, grammar });
    const reply: Token[] = [];
    let finished = true;
    for await (const token of sequence.evaluate(prompt.slice(-1), { grammarEvaluationState, temperature: 0 })) {
      this.options.interrupt();
      finished = reply.length < request.maxTokens;
      if (!finished) break;
      reply.push(token);
      this.tokensWritten++;
    }
    return { text: this.model.detokenize(reply, false, prompt), tokens: reply.length, finished };
  }
}
