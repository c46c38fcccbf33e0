import { isUtf8 } from "node:buffer";
import { lstat } from "node:fs/promises";
import { join, posix } from "node:path";
import { decodeText, ifMissing, OcrlError, UNDECODED, type Verdict, withLineFeeds } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { checkedOutFiles, committedFiles } from "./files.ts";
import { globMatcher } from "./glob.ts";
import { CONFIG_FILE, parseSettings, type Settings } from "./settings.ts";
import { parseVerdicts, VERDICTS_FILE } from "./verdicts.ts";

/** A team's settings and the files that go with them, all from one place: the disk, or one commit. */
export interface Project {
  root: string;
  /** The commit that the files come from; absent for the disk. */
  commit?: string;
  /** The run is in continuous integration, where the change is not yet trusted. */
  isCi: boolean;
  settings: Settings;
  /** The files read so far that are not UTF-8, so that some of their letters are lost. */
  undecodable: ReadonlySet<string>;
  /** Never outside the root, and never through a symlink. */
  read(path: string): Promise<string | undefined>;
  /** The matching paths, sorted. */
  list(globs: string[]): Promise<string[]>;
  /** The latest for each id. */
  verdicts(): Promise<Verdict[]>;
}

export interface ProjectPlace {
  cwd: string;
  repository?: Repository;
  /** A revision; when absent, the files on disk, tracked or not. */
  ref?: string;
  isCi?: boolean;
}

const MAX_FILE_MB = 16;

export async function loadProject({ cwd, repository, ref, isCi = false }: ProjectPlace): Promise<Project> {
  if (ref && !repository) {
    throw new OcrlError(
      `Cannot read the configuration at '${ref}': this is not a git repository.`,
      "Run ocrl inside the repository, or drop --config-ref and OCRL_CONFIG_REF.",
    );
  }
  const root = repository?.root ?? cwd;
  const commit = ref ? await repository?.resolve(ref) : undefined;
  const files = repository && commit ? committedFiles(repository, commit) : checkedOutFiles(root, repository);
  const undecodable = new Set<string>();

  async function read(path: string): Promise<string | undefined> {
    const bytes = await files.read(posix.normalize(path));
    if (bytes && bytes.length > MAX_FILE_MB * 2 ** 20) {
      throw new OcrlError(`${path} is over the limit of ${MAX_FILE_MB} MB.`, "Split it, or trim it.");
    }
    const text = bytes && withLineFeeds(decodeText(bytes));
    if (bytes && text?.includes(UNDECODED) && !isUtf8(bytes)) undecodable.add(path);
    return text;
  }

  const text = await read(CONFIG_FILE);
  if (text === undefined && !commit && (await lstat(join(root, CONFIG_FILE)).catch(ifMissing))) {
    throw new OcrlError(
      `${CONFIG_FILE} is not a regular file, and ocrl follows no symlink.`,
      "Put the settings in it.",
    );
  }
  const name = commit ? `${commit.slice(0, 7)}:${CONFIG_FILE}` : CONFIG_FILE;
  return {
    root,
    commit,
    isCi,
    undecodable,
    settings: parseSettings(text ?? "", name),
    read,
    list: async (globs) => (globs.length > 0 ? await files.candidates(globs) : []).filter(globMatcher(globs)).sort(),
    verdicts: async () => parseVerdicts((await read(VERDICTS_FILE)) ?? ""),
  };
}
