import type {
  ControlledEvaluateInputItem,
  LlamaContext,
  LlamaContextSequence,
  LlamaModel,
  Token,
} from "node-llama-cpp";

/** A prefill cannot be aborted, so it is fed in batches, with a look at the clock between them. */
const BATCH = 64;
/** The context grows in these steps. With a 1.7B model, each takes 50 MB and a tenth of a second to create. */
const CONTEXT_STEP = 256;

/** For each position of interest, the tokens whose log-probability there is wanted. */
export type Questions = ReadonlyMap<number, readonly Token[]>;
export type Answers = Map<number, Map<Token, number>>;

/** The one sequence that a model reads into. It keeps whatever a text shares with the one before. */
export class Reader {
  tokensRead = 0;
  #context: LlamaContext | undefined;
  #sequence: LlamaContextSequence | undefined;

  constructor(
    private readonly model: LlamaModel,
    private readonly adapter: string | undefined,
    private readonly interrupt: () => void,
  ) {}

  /** Reads as far as the last question. Position N is predicted from the N tokens before it. */
  async ask(tokens: readonly Token[], questions: Questions): Promise<Answers> {
    const positions = [...questions.keys()];
    const end = Math.max(...positions);
    const sequence = await this.#rewind(tokens.slice(0, Math.min(...positions) - 1), tokens.length);
    return this.#feed(sequence, tokens.slice(0, end), questions);
  }

  /** Reads `tokens` and returns the sequence, with room for `extra` more. */
  async prefill(tokens: readonly Token[], extra = 0, step?: number): Promise<LlamaContextSequence> {
    const sequence = await this.#rewind(tokens, tokens.length + extra, step);
    await this.#feed(sequence, tokens, new Map());
    return sequence;
  }

  /**
   * Makes sure that `size` tokens fit, so that the library never drops the start of a prompt to make room. A context
   * that grows forgets what it has read, so a text that will be continued asks for a larger `step`.
   */
  async reserve(size: number, step = CONTEXT_STEP): Promise<LlamaContextSequence> {
    if (size + 2 > this.model.trainContextSize) {
      throw new Error(`${size} tokens do not fit the model's context of ${this.model.trainContextSize}`);
    }
    const contextSize = Math.ceil((size + 2) / step) * step;
    if (this.#sequence && contextSize <= this.#sequence.contextSize) return this.#sequence;
    await this.#context?.dispose();
    this.#sequence = undefined;
    this.#context = await this.model.createContext({
      contextSize,
      batchSize: BATCH,
      threads: this.model.llama.maxThreads,
      // Lets a sliding-window model rewind as far as any other.
      swaFullCache: true,
      failedCreationRemedy: false,
      ...(this.adapter && { lora: this.adapter }),
    });
    this.#sequence = this.#context.getSequence();
    return this.#sequence;
  }

  async #rewind(keep: readonly Token[], size: number, step?: number): Promise<LlamaContextSequence> {
    const sequence = await this.reserve(size, step);
    // Shifting would reuse entries that were computed after other text.
    await sequence.adaptStateToTokens([...keep], false);
    return sequence;
  }

  async #feed(sequence: LlamaContextSequence, tokens: readonly Token[], questions: Questions): Promise<Answers> {
    const answers: Answers = new Map();
    for (let start = sequence.nextTokenIndex; start < tokens.length; start += BATCH) {
      this.interrupt();
      const batch = tokens
        .slice(start, start + BATCH)
        .map((token, index) => withQuestion(token, questions.get(start + index + 1)));
      const results = await sequence.controlledEvaluate(batch);
      this.tokensRead += batch.length;
      results.forEach((result, index) => {
        const { logits, totalLogitWeight } = result?.next ?? {};
        if (!logits || !totalLogitWeight) return;
        const normaliser = Math.max(...logits.values()) + Math.log(totalLogitWeight);
        answers.set(start + index + 1, new Map([...logits].map(([token, logit]) => [token, logit - normaliser])));
      });
    }
    return answers;
  }
}

/** The weight is relative to the top logit. Selecting the greedy token yields that without sorting the vocabulary. */
function withQuestion(token: Token, wanted: readonly Token[] | undefined): ControlledEvaluateInputItem {
  if (!wanted) return token;
  const logits = { filter: { tokens: [...new Set(wanted)], includeSelected: true } };
  return [token, { generateNext: { token: true, totalLogitWeight: true, logits } }];
}
