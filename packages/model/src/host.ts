import { join } from "node:path";
import type { Llama } from "node-llama-cpp";
import { Cache } from "./cache.ts";
import { startBackend } from "./engine/backend.ts";
import { cacheDirectory } from "./store/index.ts";

export interface HostOptions {
  env: NodeJS.ProcessEnv;
  threads?: number | undefined;
  useCache: boolean;
  log(message: string): void;
}

/** What the models of one run share: the cache, and llama.cpp, which starts only when a call misses the cache. */
export class ModelHost {
  readonly cache: Cache | undefined;
  /** Held until the end: llama.cpp's shutdown waits for ever for a model that was garbage-collected. */
  readonly loaded: unknown[] = [];
  #llama: Promise<Llama> | undefined;

  constructor(readonly options: HostOptions) {
    this.cache = options.useCache ? new Cache(join(cacheDirectory(options.env), "calls")) : undefined;
  }

  backend(): Promise<Llama> {
    this.#llama ??= startBackend(this.options);
    return this.#llama;
  }

  /** Must be called before the process ends: Metal aborts otherwise. */
  async close(): Promise<void> {
    await (await this.#llama?.catch(() => undefined))?.dispose();
  }
}
