import { hashOf, messageOf, OcrlError, VERSION } from "@ocrl/contracts";
import type { Llama } from "node-llama-cpp";
import type { EngineOptions } from "./engine/engine.ts";
import type { ModelHost } from "./host.ts";
import { OutOfTime, type Usage } from "./model.ts";
import { type ModelFile, verifyModelBytes } from "./store/index.ts";

/** A GGUF file behind the cache. It is loaded, and hashed in full, by the first call that the cache cannot answer. */
export abstract class LazyModel<Loaded extends Pick<Usage, "tokensRead" | "tokensWritten">> {
  readonly name: string;
  readonly checksum: string;
  deadline = Number.POSITIVE_INFINITY;
  readonly usage: Usage = { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 };
  #loaded: Promise<Loaded> | undefined;

  constructor(
    protected readonly host: ModelHost,
    protected readonly file: ModelFile,
    private readonly adapter?: ModelFile,
  ) {
    this.name = adapter ? `${file.name}+${adapter.name}` : file.name;
    // With an adapter it is another model, with a cache and a profile of its own.
    this.checksum = adapter ? hashOf(file.checksum, adapter.checksum) : file.checksum;
  }

  protected abstract open(llama: Llama, options: EngineOptions): Promise<Loaded>;

  protected async call<T>(request: unknown, work: (loaded: Loaded) => Promise<T>): Promise<T> {
    const { usage, host } = this;
    usage.calls++;
    const known = await host.cache?.get<T>(this.keyOf(request));
    if (known !== undefined) {
      usage.cached++;
      return known;
    }
    this.#interrupt();
    this.#loaded ??= this.#load();
    const loaded = await this.#loaded;
    const start = performance.now();
    const value = await work(loaded).finally(() => {
      usage.busyMs += performance.now() - start;
      usage.tokensRead = loaded.tokensRead;
      usage.tokensWritten = loaded.tokensWritten;
    });
    await host.cache?.set(this.keyOf(request), value);
    if (usage.tokensRead > 0) await host.cache?.set(this.keyOf("speed"), usage.tokensRead / (usage.busyMs / 1000));
    return value;
  }

  protected keyOf(request: unknown): string {
    return hashOf(VERSION, this.checksum, request);
  }

  protected refuse(cause: unknown): never {
    if (cause instanceof OcrlError || cause instanceof OutOfTime) throw cause;
    throw new OcrlError(
      `Cannot load the model ${this.name}: ${messageOf(cause)}.`,
      "Run `ocrl init --check`, or review with --model none.",
      { cause },
    );
  }

  async #load(): Promise<Loaded> {
    const { host, file, adapter } = this;
    const start = performance.now();
    const verified = [file, adapter].map((each) => each && verifyModelBytes(each, host.options.env));
    try {
      const [llama] = await Promise.all([host.backend(), ...verified]);
      this.#interrupt();
      const loaded = await this.open(llama, { adapter: adapter?.path, interrupt: () => this.#interrupt() });
      host.options.log(`Loaded ${this.name} on ${llama.gpu || "the CPU"}; threads: ${llama.maxThreads}`);
      return loaded;
    } catch (cause) {
      if (cause instanceof OutOfTime) this.#loaded = undefined;
      return this.refuse(cause);
    } finally {
      this.usage.loadMs += performance.now() - start;
    }
  }

  #interrupt(): void {
    if (performance.now() >= this.deadline) throw new OutOfTime("time ran out");
  }
}
