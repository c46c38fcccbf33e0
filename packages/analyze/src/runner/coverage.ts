import type { FileChange } from "@ocrl/code";
import type { Coverage } from "@ocrl/contracts";
import { lineText, MAX_LINE } from "../context/window.ts";
import type { ModelPass } from "../passes/model-pass.ts";
import type { Phrases } from "../phrases.ts";
import type { Miss } from "./tasks.ts";

/** `plainPasses` need no model and read every file; `readers` and `misses` are this file's own. */
export function coverageOf(
  file: FileChange,
  plainPasses: readonly string[],
  readers: readonly ModelPass[],
  misses: readonly Miss[],
  say: Phrases,
): Coverage {
  const { path, entry } = file;
  if (entry.skipped) return { path, status: "skipped", passes: [], reason: entry.skipped };

  const hasLongLines =
    readers.length > 0 && [...file.added].some((line) => lineText(file.after, line).length > MAX_LINE);
  const finished = hasLongLines ? [] : readers.filter((pass) => !misses.some(({ task }) => task.pass === pass));
  const passes = [...plainPasses, ...finished.map(({ name }) => name)];

  const miss = misses.find(({ failure }) => failure) ?? misses[0];
  if (miss) {
    const { pass } = miss.task;
    const unread = misses.filter(({ task }) => task.pass === pass).length;
    const reason = miss.failure ? say.modelFailed(pass.name, miss.failure) : say.outOfBudget(unread, pass.name);
    return { path, status: "unreviewed", passes, reason };
  }
  if (hasLongLines) return { path, status: passes.length > 0 ? "reviewed" : "skipped", passes, reason: say.longLines };
  return passes.length > 0
    ? { path, status: "reviewed", passes }
    : { path, status: "skipped", passes, reason: say.noPass };
}
