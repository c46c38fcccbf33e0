import { loadProject, type Project } from "@ocrl/config";
import type { Repository } from "@ocrl/git";
import { isCi } from "./environment.ts";

/** A project as it stood when it was opened. Both parts remember what they read, so they serve one review. */
export interface OpenProject {
  project: Project;
  repository?: Repository;
}

export interface ProjectOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The revision that the user names for the settings. */
  configRef?: string;
}

/** Takes the settings from the revision that the user names, else from `usualRef`, else from the disk. */
export async function projectIn(
  repository: Repository | undefined,
  { cwd, env, configRef }: ProjectOptions,
  usualRef: (repository: Repository) => Promise<string | undefined>,
): Promise<Project> {
  const ref = configRef ?? (repository && (await usualRef(repository)));
  return loadProject({ cwd, repository, ref, isCi: isCi(env) });
}
