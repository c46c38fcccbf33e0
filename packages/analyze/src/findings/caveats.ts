import type { Caveat } from "@ocrl/contracts";
import { maskText } from "@ocrl/secrets";
import type { FindingMessages } from "../locales/findings.ts";
import type { MaskedChange } from "../masked-change.ts";

/** What the review could not read for want of something on this machine, or may have misread. Call it after the passes. */
export function caveatsOf({ change, allFiles, unreadCommits }: MaskedChange, say: FindingMessages): Caveat[] {
  const undecodable = new Map([...change.project.undecodable].map((path) => [path, say.misread]));
  for (const { entry } of allFiles) {
    if (entry.undecodable) undecodable.set(entry.path, entry.skipped ? say.notRead : say.misread);
  }
  const caveats: Caveat[] = [...undecodable].map(([path, text]) => ({ path, text }));
  const missing = change.repository?.missingFiles() ?? [];
  if (missing[0]) caveats.push({ text: say.missingFiles(missing.length, maskText(missing[0], "")) });
  if (unreadCommits) {
    const { count, cause } = unreadCommits;
    caveats.push({ text: cause === "clone" ? say.missingCommits(count) : say.tooManyCommits(count, cause) });
  }
  return caveats;
}
