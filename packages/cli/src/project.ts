import { loadProject, type Project } from "@ocrl/config";
import type { ChangeSource } from "@ocrl/contracts";
import { openRepository, type Repository } from "@ocrl/git";
import { isCi } from "./environment.ts";
import type { Io } from "./io.ts";

type ConfigArgs = { "config-ref"?: string };

/**
 * Takes the configuration from the revision that the user names, else from the one that the document names, else from
 * the disk. Outside a repository the document's choice cannot be had and yields, so that the document stays portable.
 */
export async function openProject(
  args: ConfigArgs,
  io: Io,
  source?: ChangeSource,
): Promise<{ repository?: Repository; project: Project }> {
  const repository = await openRepository(io.cwd, io.env);
  const ref = chosenConfigRef(args, io) ?? (repository && source?.config_ref);
  return { repository, project: await loadProject({ cwd: io.cwd, repository, ref, isCi: isCi(io.env) }) };
}

export function chosenConfigRef(args: ConfigArgs, io: Io): string | undefined {
  return args["config-ref"] || io.env.OCRL_CONFIG_REF || undefined;
}
