import { hashOf, messageOf, OcrlError, VERSION } from "@ocrl/contracts";
import type { Llama } from "node-llama-cpp";
import type { EngineOptions } from "./engine/engine.ts";
import type { ModelHost } from "./host.ts";
import { interruptAt, OutOfTime, type Usage } from "./model.ts";
import { type ModelFile, verifyModelBytes } from "./store/index.ts";

/** A GGUF file behind the cache. It is loaded, and hashed in full, by the first call that the cache cannot answer. */
export abstract class LazyModel<Loaded extends { meter: Pick<Usage, "tokensRead" | "tokensWritten"> }> {
  readonly name: string;
  readonly checksum: string;
  deadline = Number.POSITIVE_INFINITY;
  readonly usage: Usage = { calls: 0, cached: 0, tokensRead: 0, tokensWritten: 0, loadMs: 0, busyMs: 0 };
  #loaded: Promise<Loaded> | undefined;
  #busy = { calls: 0, since: 0 };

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

  /** Follows each call that the model worked on, finished or not. */
  protected async afterWork(_: Loaded): Promise<void> {}

  protected async call<T>(
    request: unknown,
    work: (loaded: Loaded) => Promise<T>,
    { deadline = this.deadline, mayKeep }: { deadline?: number; mayKeep?(value: T): boolean } = {},
  ): Promise<T> {
    const { usage, host } = this;
    usage.calls++;
    const known = await host.cache?.get<T>(this.keyOf(request));
    if (known !== undefined) {
      usage.cached++;
      return known;
    }
    interruptAt(deadline);
    this.#loaded ??= this.#load();
    const loaded = await this.#loaded;
    this.#countCalls(1);
    const value = await work(loaded).finally(() => {
      this.#countCalls(-1);
      usage.tokensRead = loaded.meter.tokensRead;
      usage.tokensWritten = loaded.meter.tokensWritten;
      return this.afterWork(loaded);
    });
    if (mayKeep?.(value) ?? true) await host.cache?.set(this.keyOf(request), value);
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
      interruptAt(this.deadline);
      const loaded = await this.open(llama, { adapter: adapter?.path, interrupt: () => interruptAt(this.deadline) });
      host.loaded.push(loaded);
      host.options.log(`Loaded ${this.name} on ${llama.gpu || "the CPU"}; threads: ${llama.maxThreads}`);
      return loaded;
    } catch (cause) {
      if (cause instanceof OutOfTime) this.#loaded = undefined;
      return this.refuse(cause);
    } finally {
      this.usage.loadMs += performance.now() - start;
    }
  }

  /** Time in which several calls were at work counts once. */
  #countCalls(change: number): void {
    const now = performance.now();
    if (this.#busy.calls > 0) this.usage.busyMs += now - this.#busy.since;
    this.#busy = { calls: this.#busy.calls + change, since: now };
  }
}
