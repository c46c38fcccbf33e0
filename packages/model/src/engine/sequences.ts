import type { LlamaContext, LlamaModel, Token } from "node-llama-cpp";
import type { Meter } from "./meter.ts";
import { Reader } from "./reader.ts";

export interface Batching {
  /** The tokens that are evaluated at once, and so between two looks at the clock. */
  batchSize: number;
  /** The most calls that are served at once. */
  sequences: number;
}

export interface Need {
  /** What will be read. The sequence that holds most of it already is taken. */
  tokens: readonly Token[];
  /** The most tokens that the sequence will hold. */
  size: number;
  /** Further room, if a new context has to be made anyway. */
  spare?: number;
}

/** The context grows in these steps. With a 1.7B model, each takes 50 MB and a tenth of a second to create. */
const CONTEXT_STEP = 256;
/** The library drops the start of a text that comes this near to the context's size. */
const MARGIN = 2;
/** A checkpoint of a hybrid model takes 50 to 150 MB. */
const CHECKPOINTS = { interval: false, max: 16, maxMemory: 1e9 } as const;

/** A model's context. It lends each call a sequence, in order of arrival, and grows when one needs more room. */
export class Sequences {
  #count: number;
  #context: LlamaContext | undefined;
  #free: Reader[] = [];
  #lent = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #onReturn = (): void => {};

  constructor(
    private readonly model: LlamaModel,
    private readonly meter: Meter,
    private readonly batching: Batching,
    private readonly adapter: string | undefined,
  ) {
    this.#count = batching.sequences;
  }

  get count(): number {
    return this.#count;
  }

  get maxSize(): number {
    return this.model.trainContextSize - MARGIN;
  }

  async use<T>(need: Need, work: (reader: Reader) => Promise<T>): Promise<T> {
    if (need.size > this.maxSize) {
      throw new Error(`${need.size} tokens do not fit the model's context of ${this.model.trainContextSize}`);
    }
    const borrowing = this.#queue.then(() => this.#borrow(need));
    this.#queue = borrowing.catch(() => {});
    const reader = await borrowing;
    try {
      return await work(reader);
    } finally {
      this.#free.push(reader);
      this.#lent--;
      this.#onReturn();
    }
  }

  async #borrow({ tokens, size, spare = 0 }: Need): Promise<Reader> {
    const fits = size + MARGIN <= (this.#context?.contextSize ?? 0);
    while (fits ? this.#free.length === 0 : this.#lent > 0) {
      await new Promise<void>((resolve) => {
        this.#onReturn = resolve;
      });
    }
    if (!fits) await this.#grow(size + MARGIN, spare);
    const shared = this.#free.map(({ sequence }) => sequence.compareContextTokens([...tokens]).firstDifferentIndex);
    this.#lent++;
    return this.#free.splice(shared.indexOf(Math.max(...shared)), 1)[0] as Reader;
  }

  /** A new context has forgotten what the old one read. Where memory is short, it has fewer sequences or no spare room. */
  async #grow(size: number, spare: number): Promise<void> {
    await this.#context?.dispose();
    [this.#context, this.#free] = [undefined, []];
    try {
      const context = await this.model.createContext({
        contextSize: Math.min(Math.ceil((size + spare) / CONTEXT_STEP) * CONTEXT_STEP, this.model.trainContextSize),
        batchSize: this.batching.batchSize,
        sequences: this.#count,
        threads: this.model.llama.maxThreads,
        failedCreationRemedy: false,
        ...(this.adapter && { lora: this.adapter }),
      });
      this.#context = context;
      this.#free = Array.from(
        { length: this.#count },
        () => new Reader(context.getSequence({ checkpoints: CHECKPOINTS }), this.meter),
      );
    } catch (error) {
      if (this.#count === 1 && spare === 0) throw error;
      const stillSpare = this.#count > 1 ? spare : 0;
      this.#count = Math.ceil(this.#count / 2);
      await this.#grow(size, stillSpare);
    }
  }
}
