import { stat } from "node:fs/promises";
import { hashOf, messageOf, OcrlError, VERSION } from "@ocrl/contracts";
import { countParameters } from "./engine/backend.ts";
import type { Engine } from "./engine/engine.ts";
import type { ModelHost } from "./host.ts";
import {
  type AlternativeScore,
  type ChooseRequest,
  type GenerateRequest,
  type Generation,
  type HostedModel,
  OutOfTime,
  type ScoreRequest,
  type Usage,
} from "./model.ts";
import { type ModelFile, verifyModelBytes } from "./store/index.ts";

const LARGE_PARAMETERS = 6.5e9;
/** No quantisation fits a large model into a smaller file. */
const LARGE_BYTES = 1.4e9;
/** Until a speed has been measured: bytes of model that two cores get through in a second, token by token. */
const ASSUMED_BYTES_PER_SECOND = 50e9;

/** A GGUF file behind the cache. It is loaded, and hashed in full, by the first call that the cache cannot answer. */
export class LocalModel implements HostedModel {
  readonly name: string;
  readonly checksum: string;
  deadline = Number.POSITIVE_INFINITY;
  readonly usage: Usage = { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 };
  #engine: Promise<Engine> | undefined;

  constructor(
    private readonly host: ModelHost,
    private readonly file: ModelFile,
    private readonly adapter?: ModelFile,
  ) {
    this.name = adapter ? `${file.name}+${adapter.name}` : file.name;
    // With an adapter it is another model, with a cache and a profile of its own.
    this.checksum = adapter ? hashOf(file.checksum, adapter.checksum) : file.checksum;
  }

  score(request: ScoreRequest): Promise<AlternativeScore[]> {
    return this.#call(["score", request], (engine) => engine.score(request));
  }

  choose(request: ChooseRequest): Promise<number[]> {
    return this.#call(["choose", request], (engine) => engine.choose(request));
  }

  generate(request: GenerateRequest): Promise<Generation> {
    return this.#call(["generate", request], (engine) => engine.generate(request));
  }

  async isLarge(): Promise<boolean> {
    if ((await stat(this.file.path)).size < LARGE_BYTES) return false;
    const parameters = await this.#remembered("parameters", () =>
      countParameters(this.file.path).catch((cause) => this.#refuse(cause)),
    );
    return parameters >= LARGE_PARAMETERS;
  }

  async tokensPerSecond(): Promise<number> {
    return (
      (await this.host.cache?.get<number>(this.#keyOf("speed"))) ??
      ASSUMED_BYTES_PER_SECOND / (await stat(this.file.path)).size
    );
  }

  async #call<T>(request: unknown, work: (engine: Engine) => Promise<T>): Promise<T> {
    const { usage, host } = this;
    usage.calls++;
    usage.cached++;
    return this.#remembered(request, async () => {
      usage.cached--;
      this.#interrupt();
      this.#engine ??= this.#load();
      const engine = await this.#engine;
      const start = performance.now();
      try {
        return await work(engine);
      } finally {
        usage.busyMs += performance.now() - start;
        usage.tokensRead = engine.reader.tokensRead;
        usage.tokensWritten = engine.tokensWritten;
        if (usage.tokensRead > 0) await host.cache?.set(this.#keyOf("speed"), usage.tokensRead / (usage.busyMs / 1000));
      }
    });
  }

  async #remembered<T>(request: unknown, work: () => Promise<T>): Promise<T> {
    const key = this.#keyOf(request);
    const known = await this.host.cache?.get<T>(key);
    if (known !== undefined) return known;
    const value = await work();
    await this.host.cache?.set(key, value);
    return value;
  }

  async #load(): Promise<Engine> {
    const { host, file, adapter } = this;
    const start = performance.now();
    const verified = [file, adapter].map((each) => each && verifyModelBytes(each, host.options.env));
    try {
      const [{ Engine }, llama] = await Promise.all([import("./engine/engine.ts"), host.backend(), ...verified]);
      this.#interrupt();
      const engine = await Engine.load(llama, file.path, {
        adapter: adapter?.path,
        interrupt: () => this.#interrupt(),
      });
      host.options.log(`Loaded ${this.name} on ${llama.gpu || `${llama.maxThreads} CPU threads`}`);
      return engine;
    } catch (cause) {
      if (cause instanceof OutOfTime) this.#engine = undefined;
      return this.#refuse(cause);
    } finally {
      this.usage.loadMs += performance.now() - start;
    }
  }

  #refuse(cause: unknown): never {
    if (cause instanceof OcrlError || cause instanceof OutOfTime) throw cause;
    throw new OcrlError(
      `Cannot load the model ${this.name}: ${messageOf(cause)}.`,
      "Run `ocrl init --check`, or review with --model none.",
      { cause },
    );
  }

  #interrupt(): void {
    if (performance.now() >= this.deadline) throw new OutOfTime("time ran out");
  }

  #keyOf(request: unknown): string {
    return hashOf(VERSION, this.checksum, request);
  }
}
