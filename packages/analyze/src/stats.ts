import type { Usage } from "@ocrl/model";

/** The timings and counts of one run. */
export class Stats {
  readonly timings: Record<string, number> = {};
  readonly counts: Record<string, number> = {};

  /** `log` is for --verbose. */
  constructor(readonly log: (message: string) => void = () => {}) {}

  count(name: string, amount = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }

  async time<T>(step: string, work: () => T | Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.#spend(step, performance.now() - start);
    this.log(`${step} took ${this.timings[step]} ms`);
    return result;
  }

  addUsage(usage: Usage): void {
    this.#spend("model_load", usage.loadMs);
    this.#spend("model", usage.busyMs);
    this.count("model_calls", usage.calls);
    this.count("cached_calls", usage.cached);
    this.count("tokens_read", usage.tokensRead);
    this.count("tokens_written", usage.tokensWritten);
  }

  #spend(step: string, milliseconds: number): void {
    this.timings[step] = (this.timings[step] ?? 0) + Math.round(milliseconds);
  }
}
