import type { FileChange } from "@ocrl/code";
import type { Coverage } from "@ocrl/contracts";
import type { Limits } from "../limits.ts";
import type { ReviewMessages } from "../locales/review.ts";
import type { Miss } from "./run.ts";
import type { Scheduled } from "./schedule.ts";

/** Programming languages, whether or not ocrl has a grammar for them. */
const SOURCE_NAME =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyx?|ipynb|go|java|kts?|scala|groovy|clj[sc]?|rs|[ch](?:pp|xx|\+\+)?|cc|hh|cu|cs|fsx?|vb|cshtml|razor|aspx?|swift|mm?|dart|rb|erb|rake|php|phtml|jsp|p[lm]|lua|r|jl|exs?|erl|hs|ml|elm|nim|zig|cr|d|sol|pas|f90|cob|tcl|coffee|(?:ba|z|k)?sh|fish|ps1|psm1|bat|cmd|sql)$/i;

/** Which passes read all that changed in a file, and why any other did not. `misses` are the file's own. */
export function coverageOf(
  file: FileChange,
  running: readonly Scheduled[],
  misses: readonly Miss[],
  limits: Limits,
  say: ReviewMessages,
): Coverage {
  const { path, entry } = file;
  if (entry.skipped) return { path, status: "skipped", passes: [], reason: entry.skipped };

  const limit = limits.reached.get(path);
  const stopped = new Set([limit, ...misses].map((each) => each?.pass));
  const readings = running.map(({ pass, plan }) => ({ name: pass.name, reading: plan.reads(file) }));
  const whole = readings.filter(({ name, reading }) => typeof reading === "string" && !stopped.has(name));
  const passes = whole.map(({ name }) => name);

  const miss = misses.find(({ failure }) => failure) ?? misses[0];
  if (miss) {
    const unread = misses.filter(({ pass }) => pass === miss.pass).length;
    const reason = miss.failure ? say.modelFailed(miss.pass, miss.failure) : say.outOfBudget(unread, miss.pass);
    return { path, status: "unreviewed", passes, reason };
  }
  if (limit) return { path, status: "unreviewed", passes, reason: say.limitReached(limit.pass, limit.limit) };

  const [partly] = readings.flatMap(({ reading }) => (typeof reading === "object" ? reading.reason : []));
  if (passes.length === 0) return { path, status: "skipped", passes, reason: partly ?? say.noPass };
  if (isUnreadSource(file) && whole.every(({ reading }) => reading === "text")) {
    return { path, status: "reviewed", passes, text_only: true, reason: partly ?? say.textOnly };
  }
  return { path, status: "reviewed", passes, ...(partly && { reason: partly }) };
}

function isUnreadSource({ path, entry, after }: FileChange): boolean {
  return (
    entry.status !== "deleted" && entry.hunks.length > 0 && (SOURCE_NAME.test(path) || after.text.startsWith("#!"))
  );
}
