import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf } from "@ocrl/contracts";

/** JSON values by hash, a file each. It never fails a run: what is damaged or cannot be stored is worked out again. */
export class Cache {
  constructor(private readonly directory: string) {}

  async get<T>(key: string): Promise<T | undefined> {
    try {
      const { value, check } = JSON.parse(await readFile(this.#fileOf(key), "utf8"));
      return check === hashOf(key, value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  async set(key: string, value: unknown): Promise<void> {
    const file = this.#fileOf(key);
    const draft = `${file}.${randomUUID()}`;
    try {
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await writeFile(draft, JSON.stringify({ value, check: hashOf(key, value) }));
      await rename(draft, file);
    } catch {
      await rm(draft, { force: true }).catch(() => {});
    }
  }

  #fileOf(key: string): string {
    return join(this.directory, key.slice(0, 2), `${key.slice(2)}.json`);
  }
}
