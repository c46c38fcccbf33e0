import { FileChange, isTest, Source } from "@ocrl/code";
import { globMatcher, type Settings } from "@ocrl/config";
import { type DiffFile, NO_NEWLINE, splitLines } from "@ocrl/contracts";

/** A file that a move brings under checks which it was spared until now is reviewed whole, as a new one is. */
export function asNewIfUncovered(entry: DiffFile, settings: Settings): DiffFile {
  const { path, old_path, content, skipped } = entry;
  if (old_path === undefined || !content || skipped) return entry;
  const [before, after] = [new FileChange(entry).before, new Source(path, content)];
  const leavesOverride = settings.overrides.some(({ severity, paths }) => {
    const covers = globMatcher(paths ?? []);
    return severity === "off" && covers(old_path) && !covers(path);
  });
  const becomesCode = !before.language && after.language;
  if (!entry.uncovered && !becomesCode && !leavesOverride && !(isTest(before) && !isTest(after))) return entry;
  const lines = splitLines(content).map((line) => `+${line.replace(/\n$/, "")}`);
  const hunk = { old_start: 0, old_lines: 0, new_start: 1, new_lines: lines.length, lines };
  if (!content.endsWith("\n")) lines.push(NO_NEWLINE);
  return { ...entry, uncovered: true, hunks: [hunk] };
}
