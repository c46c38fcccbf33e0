import type { LlamaGrammarEvaluationState, Token } from "node-llama-cpp";
import type { ChatWatch } from "../../model.ts";
import type { Reader } from "../reader.ts";
import type { Sampling } from "./families.ts";

const SEED = 1;
const TIMED_TOKENS = 8;

/** The context is full. */
export class OutOfRoom extends Error {}

type Phase = "thinking" | "answering";

/** Samples a reply token by token. A token joins the reply only through `add`, so the caller may refuse or replace it. */
export class Writer {
  readonly #written = { thinking: 0, answering: 0 };
  #busyMs = 0;
  #unread: Token[] = [];
  #steps: AsyncGenerator<Token, void, Token[] | undefined> | undefined;
  #grammar: LlamaGrammarEvaluationState | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly sampling: Sampling,
    private readonly interrupt: () => void,
    private readonly onProgress: ChatWatch["onProgress"],
  ) {}

  /** How many more tokens the context takes. */
  get room(): number {
    const { contextSize, nextTokenIndex } = this.reader.sequence;
    return contextSize - 1 - nextTokenIndex - this.#unread.length;
  }

  /** So far in this reply, so that it follows the machine's load. It is 0 until enough tokens have been timed. */
  get msPerToken(): number {
    const written = this.#written.thinking + this.#written.answering;
    return written < TIMED_TOKENS ? 0 : this.#busyMs / written;
  }

  add(tokens: readonly Token[]): void {
    this.#unread.push(...tokens);
  }

  /** From here on, only what this GBNF allows is sampled. */
  async constrain(source: string): Promise<void> {
    const { LlamaGrammarEvaluationState } = await import("node-llama-cpp");
    const { model } = this.reader.sequence;
    const grammar = await model.llama.createGrammar({ grammar: source });
    this.#grammar = new LlamaGrammarEvaluationState({ model, grammar });
  }

  async sample(phase: Phase): Promise<Token> {
    this.interrupt();
    if (this.room < 0) throw new OutOfRoom();
    const { sequence, meter } = this.reader;
    const tokens = this.#unread.splice(0);
    const start = performance.now();
    this.#steps ??= sequence.evaluate(tokens, {
      ...this.sampling,
      seed: SEED,
      yieldEogToken: true,
      grammarEvaluationState: () => this.#grammar,
    });
    const { value, done } = await this.#steps.next(tokens);
    if (done) throw new Error("the model gave no token");
    const elapsed = performance.now() - start;
    meter.wrote(tokens.length, elapsed);
    this.#busyMs += elapsed;
    this.#written[phase]++;
    this.onProgress?.(phase, this.#written[phase]);
    return value;
  }

  async close(): Promise<void> {
    await this.#steps?.return();
  }
}
