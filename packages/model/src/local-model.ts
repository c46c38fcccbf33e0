import { stat } from "node:fs/promises";
import type { Llama } from "node-llama-cpp";
import type { Engine, EngineOptions } from "./engine/engine.ts";
import { type Header, readHeader } from "./engine/header.ts";
import { LazyModel } from "./lazy-model.ts";
import type { AlternativeScore, ChatReply, ChatRequest, ChatWatch, HostedModel, ScoreRequest, Speed } from "./model.ts";
import { REVIEWING_MODELS } from "./store/index.ts";

const LARGE_PARAMETERS = 6.5e9;
/** No quantisation fits a large model into a smaller file. */
const LARGE_BYTES = 1.4e9;
/** Until a speed has been measured: the bytes of weights that two cores get through in a second, token by token. */
const ASSUMED_BYTES_PER_SECOND = { reading: 100e9, writing: 25e9 };

/** What the model last showed on this machine. */
interface Measures extends Partial<Omit<Speed, "measured">> {
  sequences?: number;
}

export class LocalModel extends LazyModel<Engine> implements HostedModel {
  #header: Promise<Header> | undefined;
  #measures: Measures | undefined;

  score(request: ScoreRequest): Promise<AlternativeScore[]> {
    return this.call(["score", request], (engine) => engine.score(request));
  }

  async chat(request: ChatRequest, watch: ChatWatch = {}): Promise<ChatReply> {
    const deadline = Math.min(this.deadline, watch.deadline ?? this.deadline);
    const { reply } = await this.call(["chat", request], (engine) => engine.chat(request, { ...watch, deadline }), {
      deadline,
      mayKeep: ({ wasHurried }) => !wasHurried,
    });
    return reply;
  }

  async isLarge(): Promise<boolean> {
    const { path, checksum } = this.file;
    if (REVIEWING_MODELS.some((model) => model.checksum === checksum)) return true;
    return (await stat(path)).size >= LARGE_BYTES && (await this.#readHeader()).parameters >= LARGE_PARAMETERS;
  }

  async contextTokens(): Promise<number> {
    return (await this.#readHeader()).contextTokens;
  }

  async concurrency(): Promise<number> {
    return (await this.#lastMeasures()).sequences ?? 1;
  }

  async speed(): Promise<Speed> {
    const { reading, writing } = await this.#lastMeasures();
    if (reading && writing) return { reading, writing, measured: true };
    const { activeBytes } = await this.#readHeader();
    return {
      reading: reading ?? ASSUMED_BYTES_PER_SECOND.reading / activeBytes,
      writing: writing ?? ASSUMED_BYTES_PER_SECOND.writing / activeBytes,
      measured: false,
    };
  }

  protected async open(llama: Llama, options: EngineOptions): Promise<Engine> {
    return (await import("./engine/engine.ts")).Engine.load(llama, this.file.path, options);
  }

  protected override async afterWork({ meter, sequences }: Engine): Promise<void> {
    this.#measures = { ...(await this.#lastMeasures()), ...meter.speed(), sequences: sequences.count };
    await this.host.cache?.set(this.keyOf("measures"), this.#measures);
  }

  async #lastMeasures(): Promise<Measures> {
    return this.#measures ?? (await this.host.cache?.get<Measures>(this.keyOf("measures"))) ?? {};
  }

  #readHeader(): Promise<Header> {
    this.#header ??= (async () => {
      const { cache } = this.host;
      const known = await cache?.get<Header>(this.keyOf("header"));
      if (known) return known;
      const header = await readHeader(this.file.path).catch((cause) => this.refuse(cause));
      await cache?.set(this.keyOf("header"), header);
      return header;
    })();
    return this.#header;
  }
}
