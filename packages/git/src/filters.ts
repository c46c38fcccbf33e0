import { EMPTY_VARIABLE, type Git, records } from "./run.ts";

/** The clean filters, such as Git LFS or git-crypt, through which git passes a file to store it. */
export class Filters {
  #keys: Promise<string[]> | undefined;

  constructor(private readonly git: Git) {}

  /** Those of the paths that pass through one. */
  async among(paths: readonly string[]): Promise<Set<string>> {
    const keys = paths.length > 0 ? await this.#configured() : [];
    if (keys.length === 0) return new Set();
    const input = paths.join("\0");
    const fields = records(await this.git.text(["check-attr", "-z", "--stdin", "filter"], { input }));
    const isFilter = (name: string | undefined): boolean =>
      keys.includes(`filter.${name}.clean`) || keys.includes(`filter.${name}.process`);
    return new Set(fields.filter((_, index) => index % 3 === 0 && isFilter(fields[index + 2])));
  }

  /** No flag keeps git from running a filter on working files, so these arguments empty each one by name. */
  async disabled(): Promise<string[]> {
    return (await this.#configured()).map((key) => `--config-env=${key}=${EMPTY_VARIABLE}`);
  }

  #configured(): Promise<string[]> {
    this.#keys ??= this.git.answer(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]).then(records);
    return this.#keys;
  }
}
