import { hashOf, type ModelIdentity, type Provenance, VERSION } from "@ocrl/contracts";
import type { PassContext } from "./passes/pass.ts";
import type { Scheduled } from "./scheduler/schedule.ts";

/** What made a review. */
export function provenanceOf(
  { options: { project, model, confirm, remote }, allFiles, rules, stats }: PassContext,
  running: readonly Scheduled[],
): Provenance {
  const identityOf = ({ name, checksum }: ModelIdentity): ModelIdentity => ({ name, checksum });
  const isOn = (...needs: string[]): boolean => running.some(({ pass }) => needs.includes(pass.needs ?? ""));
  const reader = model ?? (remote?.url ? undefined : remote);
  for (const each of [model, confirm, remote]) if (each) stats.addUsage(each.usage);
  const passHashes = (name: string): Record<string, string> => {
    const hashes = running.flatMap(({ plan }) => plan.hashes?.[name] ?? []);
    return hashes.length > 0 ? { [name]: hashOf(hashes) } : {};
  };
  return {
    passes: running.map(({ pass }) => pass.name),
    version: VERSION,
    ...(reader && isOn("model", "local model") && { model: identityOf(reader) }),
    ...(confirm && { confirm_model: identityOf(confirm) }),
    ...(remote?.url && isOn("model") && { server: { url: remote.url, model: remote.name } }),
    hashes: {
      diff: hashOf(allFiles.map(({ entry: { path, hunks } }) => [path, hunks])),
      settings: hashOf(project.settings),
      rules: rules.hash,
      ...passHashes("prompts"),
      ...passHashes("profile"),
    },
    timings: stats.timings,
    counts: stats.counts,
  };
}
