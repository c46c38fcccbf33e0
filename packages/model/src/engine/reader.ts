import type { ControlledEvaluateInputItem, LlamaContextSequence, Token } from "node-llama-cpp";
import type { Meter } from "./meter.ts";

/** For each position of interest, the tokens whose log-probability there is wanted. */
export type Questions = ReadonlyMap<number, readonly Token[]>;
export type Answers = Map<number, Map<Token, number>>;

export interface ReadOptions {
  /** Called before each batch with the number of tokens in the sequence. It may throw, to stop the reading. */
  onBatch(read: number): void;
  /** Where a later text may part from this one. A hybrid model can rewind only to such a point. */
  checkpoints?: readonly number[];
}

/** One sequence that a model reads into. It keeps whatever a text shares with the one before. */
export class Reader {
  constructor(
    readonly sequence: LlamaContextSequence,
    readonly meter: Meter,
  ) {}

  /** Reads as far as the last question. Position N is predicted from the N tokens before it. */
  async ask(tokens: readonly Token[], questions: Questions, onBatch: ReadOptions["onBatch"]): Promise<Answers> {
    const positions = [...questions.keys()];
    const end = Math.max(...positions);
    const { batchSize } = this.sequence.context;
    const checkpoints = Array.from({ length: end / batchSize }, (_, index) => (index + 1) * batchSize);
    await this.#rewind(tokens.slice(0, Math.min(...positions) - 1));
    return this.#feed(tokens.slice(0, end), questions, { onBatch, checkpoints });
  }

  async read(tokens: readonly Token[], options: ReadOptions): Promise<void> {
    await this.#rewind(tokens);
    await this.#feed(tokens, new Map(), options);
  }

  #rewind(keep: readonly Token[]): Promise<void> {
    // Shifting would reuse entries that were computed after other text.
    return this.sequence.adaptStateToTokens([...keep], false);
  }

  /** A prefill cannot be aborted, so it is fed a batch at a time. */
  async #feed(tokens: readonly Token[], questions: Questions, options: ReadOptions): Promise<Answers> {
    const { sequence } = this;
    const checkpoints = (sequence.needsCheckpoints && options.checkpoints) || [];
    const answers: Answers = new Map();
    while (sequence.nextTokenIndex < tokens.length) {
      const start = sequence.nextTokenIndex;
      options.onBatch(start);
      const end = Math.min(start + sequence.context.batchSize, ...checkpoints.filter((point) => point > start));
      const batch = tokens
        .slice(start, end)
        .map((token, index) => withQuestion(token, questions.get(start + index + 1)));
      const began = performance.now();
      const results = await sequence.controlledEvaluate(batch);
      if (checkpoints.includes(sequence.nextTokenIndex)) await sequence.takeCheckpoint();
      this.meter.read(batch.length, performance.now() - began);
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
