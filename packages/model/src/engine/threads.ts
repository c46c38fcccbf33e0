import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";

/** The cores that this process may really use. llama.cpp's threads spin, so one too many slows it a hundredfold. */
export async function usableCores(): Promise<number> {
  const read = (file: string): Promise<string> => readFile(`/sys/fs/cgroup/${file}`, "utf8").catch(() => "");
  const [v2, v1Quota, v1Period] = await Promise.all(
    ["cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"].map(read),
  );
  return Math.min(availableParallelism(), coresInQuota(v2 || `${v1Quota} ${v1Period}`));
}

/** From a cgroup's "QUOTA PERIOD"; "max" and -1 mean no limit. */
export function coresInQuota(text: string): number {
  const [quota = 0, period = 0] = text.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? Math.max(1, Math.floor(quota / period)) : Number.POSITIVE_INFINITY;
}
