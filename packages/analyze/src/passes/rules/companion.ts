import { posix } from "node:path";
import { globMatcher } from "@ocrl/config";
import type { RuleDefinition } from "@ocrl/contracts";
import type { Change } from "../../change.ts";
import { fillCaptures, type Hit } from "./hit.ts";
import { literally, regexOf, sourcesOf } from "./regex.ts";

export type Surroundings = Pick<Change, "files" | "codebase">;

/** Answers `check_file` for one change, listing the repository at most once. */
export class Companions {
  readonly #matching = new Map<string, string[]>();
  #paths: Promise<string[]> | undefined;

  constructor(private readonly change: Surroundings) {}

  /** The path of a file that satisfies the check. */
  async find(check: NonNullable<RuleDefinition["check_file"]>, hit: Hit): Promise<string | undefined> {
    const { path, contains, changed } = typeof check === "string" ? { path: check } : check;
    const paths = await this.#list(companionGlob(path, hit), changed === true);
    if (!contains) return paths[0];
    const wanted = sourcesOf(contains).map((source) => regexOf(fillCaptures(source, hit, literally)));
    return (await this.change.codebase.read(paths)).find(({ text }) => wanted.some((regex) => regex.test(text)))?.path;
  }

  async #list(glob: string, mustChange: boolean): Promise<string[]> {
    const { files, codebase } = this.change;
    const key = `${mustChange} ${glob}`;
    if (!this.#matching.has(key)) {
      if (!mustChange) this.#paths ??= codebase.list();
      const changed = () => files.filter(({ entry }) => entry.status !== "deleted").map(({ path }) => path);
      this.#matching.set(key, (mustChange ? changed() : ((await this.#paths) ?? [])).filter(globMatcher([glob])));
    }
    return this.#matching.get(key) ?? [];
  }
}

function companionGlob(template: string, hit: Hit): string {
  const { dir, name, ext } = posix.parse(hit.side.file.path);
  const parts: Record<string, string> = { dir: dir || ".", name, ext: ext.slice(1) };
  const escaped = (text: string) => text.replace(/[*?[\]{}()!]/g, "\\$&");
  const glob = fillCaptures(template, hit, escaped).replace(/\{(dir|name|ext)\}/g, (_, part) =>
    escaped(parts[part] ?? ""),
  );
  return glob.includes("/") ? `./${posix.normalize(glob).replace(/^\//, "")}` : glob;
}
