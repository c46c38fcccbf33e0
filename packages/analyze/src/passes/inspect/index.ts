import type { FileChange } from "@ocrl/code";
import { hashOf } from "@ocrl/contracts";
import { MODEL_MESSAGES } from "../../locales/models.ts";
import { calibrated } from "../../models/calibration.ts";
import { Router } from "../../models/router.ts";
import { byRisk, riskOf } from "../../risk.ts";
import { Stats } from "../../stats.ts";
import { succeeds, uncachedOf } from "../cached.ts";
import type { PassContext, Plan, Task } from "../pass.ts";
import { Inspection } from "./inspection.ts";
import { isProseOrData } from "./request/files.ts";
import type { Listing } from "./request/listing.ts";
import { codeOf, MAX_ROW } from "./request/rows.ts";
import { localReviewer, type Pace, type Reviewer, reviewerOf } from "./reviewer.ts";

/** Shows the change to a model, which writes its review. */
export async function planInspect(context: PassContext): Promise<Plan> {
  const { change, options, stats } = context;
  const say = MODEL_MESSAGES[change.project.settings.language];
  const calibrate = (each: Reviewer) => calibrated(each, "inspect", each.isLarge, options);
  const confirm = options.confirm && !options.remote ? await calibrate(localReviewer(options.confirm)) : undefined;
  const router = new Router(await calibrate(reviewerOf(options)), confirm);
  const readable = change.files.filter(({ path }) => !isProseOrData(path));
  const notices = (): string[] => {
    const invented = stats.counts.dropped_quote;
    return [...(readable.length > 0 ? router.notices(say) : []), ...(invented ? [say.invented(invented)] : [])];
  };
  const readers = [router.main, router.confirm].flatMap((each) => (each?.isOn ? each : []));
  const [reader] = readers;
  if (!reader) return { reads: () => undefined, notices };

  const isRisky = (file: FileChange): boolean => riskOf(file, [], "en").level !== "low";
  const files = new Set(byRisk(router.main.isOn ? readable : readable.filter(isRisky)));
  // A larger model that cannot be read fails at its first request, where the main one takes over.
  const contexts = await Promise.all(
    readers.map((each) =>
      each.model.contextTokens().catch((error) => (each === reader ? Promise.reject(error) : Number.POSITIVE_INFINITY)),
    ),
  );
  const [pace, concurrency] = await Promise.all([reader.model.pace(), reader.model.concurrency()]);
  const inspection = new Inspection([...files], Math.min(...contexts), {
    ...context,
    fixes: context.feedback.acceptedFixes(),
  });
  const taskOf = (group: Listing[]): Task => {
    const tokens = inspection.tokensOf(group);
    const shown = group.map(({ file }) => file);
    return {
      label: labelOf(group),
      files: shown,
      cost: {
        tokens,
        seconds: pace.secondsFor(tokens) / Math.min(concurrency, inspection.groups.length),
        isCached: () => succeeds(inspection.review(group, reader, { deadline: 0 }, new Stats())),
      },
      run: (watch) =>
        router.run(
          (each, deadline) => inspection.review(group, each, { ...watch, deadline }, stats),
          watch.deadline,
          shown.some(isRisky),
        ),
    };
  };
  const rank = new Map([...files].map((file, index) => [file, index]));
  const rankOf = (task: Task): number => Math.min(...task.files.map((file) => rank.get(file) ?? 0));
  const tasks = inspection.groups.map(taskOf).sort((a, b) => rankOf(a) - rankOf(b));
  if (options.onlyIfQuick && !options.passes && !(await fitsBudget(tasks, pace, options.deadline))) {
    return { reads: () => undefined, notices: () => [say.tooSlow(reader.model.name)] };
  }

  const overlong = [...files].filter((file) =>
    [...file.added].some((line) => codeOf(file.after, line).length > MAX_ROW.changed),
  );
  for (const { path } of overlong)
    change.limits.reached.set(path, { pass: "inspect", limit: `${MAX_ROW.changed} characters a line` });
  return {
    tasks,
    reads: (file) => (files.has(file) ? "code" : undefined),
    concurrency: reader.model.concurrency,
    notices,
    // A team's checks are better shown to a person too than left to a model that was only forced to inspect.
    checks: readers.every(({ isTrusted }) => isTrusted) ? inspection.checks : [],
    hashes: { prompts: inspection.hash, ...(reader.measurement && { profile: hashOf(reader.measurement) }) },
  };
}

async function fitsBudget(tasks: readonly Task[], pace: Pace, deadline = Number.POSITIVE_INFINITY): Promise<boolean> {
  const costs = [...(await uncachedOf(tasks))].flatMap(({ cost }) => cost ?? []);
  // Requests that run together still take as long as one alone.
  const seconds = Math.max(
    costs.reduce((total, cost) => total + cost.seconds, 0),
    pace.secondsFor(costs[0]?.tokens ?? 0),
  );
  return costs.length === 0 || (pace.isKnown && performance.now() + 1000 * seconds <= deadline);
}

function labelOf([first, ...others]: readonly Listing[]): string {
  const changed = first?.rows.filter(({ mark }) => mark !== " ") ?? [];
  const lines = changed.length > 0 ? `:${changed[0]?.line}-${changed.at(-1)?.line}` : "";
  return `${first?.file.path}${others.length > 0 ? ` and ${others.length} more` : lines}`;
}
