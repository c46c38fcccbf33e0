import { lstat } from "node:fs/promises";
import { join, posix } from "node:path";
import { decodeText, ifMissing, OcrlError, type Verdict } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { committedFiles, diskFiles } from "./files.ts";
import { globMatcher } from "./glob.ts";
import { CONFIG_FILE, parseSettings, type Settings } from "./settings.ts";
import { parseVerdicts, VERDICTS_FILE } from "./verdicts.ts";

/** A team's settings and the files that go with them, all from one place: the disk, or one commit. */
export interface Project {
  root: string;
  /** The commit that the files come from; absent for the disk. */
  commit?: string;
  settings: Settings;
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
}

const MAX_FILE_MB = 16;

export async function loadProject({ cwd, repository, ref }: ProjectPlace): Promise<Project> {
  if (ref && !repository) {
    throw new OcrlError(
      `Cannot read the configuration at '${ref}': this is not a git repository.`,
      "Run ocrl inside the repository, or drop --config-ref and OCRL_CONFIG_REF.",
    );
  }
  const root = repository?.root ?? cwd;
  const commit = ref ? await repository?.resolve(ref) : undefined;
  const files =
    repository && commit ? committedFiles(repository.snapshot({ kind: "commit", commit })) : diskFiles(root);

  async function read(path: string): Promise<string | undefined> {
    const bytes = await files.read(posix.normalize(path));
    if (bytes && bytes.length > MAX_FILE_MB * 2 ** 20) {
      throw new OcrlError(`${path} is over the limit of ${MAX_FILE_MB} MB.`, "Split it, or trim it.");
    }
    return bytes && decodeText(bytes, path).replaceAll("\r\n", "\n");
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
    settings: parseSettings(text ?? "", name),
    read,
    list: async (globs) => (globs.length > 0 ? await files.candidates(globs) : []).filter(globMatcher(globs)).sort(),
    verdicts: async () => parseVerdicts((await read(VERDICTS_FILE)) ?? ""),
  };
}
