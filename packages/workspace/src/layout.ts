import { basename, dirname, join, relative } from "node:path/posix";
import { foldersAbove, type Source } from "@ocrl/code";
import { groupBy } from "@ocrl/contracts";

/** git's paths are in normal form, so they need not go through `dirname`, which is slow. */
export function byFolder(paths: Iterable<string>): Map<string, string[]> {
  return groupBy(paths, (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".");
}

/** Every path of a repository, those that the review leaves out too. It says what is there, and never what it holds. */
export class Layout {
  #byFolder: Map<string, string[]> | undefined;

  /** `links` are the symbolic links and submodules, behind which anything may be. */
  constructor(
    readonly paths: readonly string[],
    private readonly links: readonly string[],
    private readonly read: (paths: string[]) => Promise<Source[]>,
  ) {}

  inFolder(folder: string): readonly string[] {
    this.#byFolder ??= byFolder(this.paths);
    return this.#byFolder.get(folder) ?? [];
  }

  /** Whether a file may be at a path, under any extension. A path that ends in a slash stands for any file below it. */
  mayHave(stem: string): boolean {
    const isAt = (path: string) => path === stem || path.startsWith(stem.endsWith("/") ? stem : `${stem}.`);
    if (/^\.\.(?:\/|$)|^\.\/$/.test(stem)) return true;
    if (this.links.some((link) => isAt(link) || stem.startsWith(`${link}/`))) return true;
    return (stem.endsWith("/") ? this.paths : this.inFolder(dirname(stem))).some(isAt);
  }

  /** Whether git would ignore a file at one of the paths, so that a build may write it there. */
  async ignoresAny(paths: readonly string[]): Promise<boolean> {
    const lists = await this.#ignoreLists(paths);
    if (lists.length === 0) return false;
    const { default: ignore } = await import("ignore");
    return lists.some(({ path: list, text }) => {
      const rules = ignore({ allowRelativePaths: true }).add(text);
      return paths.some(
        (path) => foldersAbove(path).includes(dirname(list)) && rules.ignores(relative(dirname(list), path)),
      );
    });
  }

  /** Whether git ignores some files of a folder that have this extension, by a pattern that ends in it. */
  async ignoresSome(folder: string, extension: string): Promise<boolean> {
    const lists = await this.#ignoreLists([join(folder, "file")]);
    const names = lists.flatMap(({ text }) =>
      text.split(/\r?\n/).filter((line) => /^[^#!]/.test(line) && line.trim().endsWith(extension)),
    );
    return this.ignoresAny(names.map((name) => join(folder, basename(name.trim()).replaceAll("*", "x"))));
  }

  #ignoreLists(paths: readonly string[]): Promise<Source[]> {
    return this.read([...new Set(paths.flatMap(foldersAbove))].map((folder) => join(folder, ".gitignore")));
  }
}
