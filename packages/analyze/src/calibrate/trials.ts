import type { FileChange } from "@ocrl/code";
import { isAtLeast, type Measurement, messageOf, OcrlError } from "@ocrl/contracts";
import { type HostedModel, OutOfTime } from "@ocrl/model";
import type { Candidate } from "../candidate.ts";
import type { Check } from "../knowledge/check.ts";
import { MODEL_MESSAGES } from "../locales/models.ts";
import { maskChange } from "../masked-change.ts";
import type { AnalyzeOptions } from "../options.ts";
import { BadReply } from "../passes/inspect/conversation.ts";
import { Inspection } from "../passes/inspect/inspection.ts";
import type { Reviewer } from "../passes/inspect/reviewer.ts";
import type { Suspect } from "../passes/proofread/finding.ts";
import { LOWEST_THRESHOLD } from "../passes/proofread/index.ts";
import { Proofreader } from "../passes/proofread/proofreader.ts";
import { unitsOf } from "../passes/proofread/unit.ts";
import { inPool } from "../pool.ts";
import { Stats } from "../stats.ts";
import type { Example } from "./examples.ts";
import { isHit, judge, measure } from "./scorer.ts";

const FALSE_ALARMS_PER_LINE = 2 / 1000;

export async function tryProofread(
  model: HostedModel,
  examples: Example[],
  options: AnalyzeOptions,
): Promise<Measurement> {
  const proofreader = new Proofreader(MODEL_MESSAGES.en, options.log ?? (() => {}));
  const suspectsIn = async (file: FileChange): Promise<Suspect[]> => {
    const suspects: Suspect[] = [];
    for (const unit of unitsOf(file)) suspects.push(...(await proofreader.suspectsIn(unit, model)));
    return suspects;
  };
  const highest = (suspects: Suspect[]): number => Math.max(...suspects.map(({ score }) => score));
  model.deadline = options.deadline ?? Number.POSITIVE_INFINITY;
  const pairs = await tryEach("proofread", examples, undefined, options, async ({ faulty, twin, labels }) => ({
    faulty: highest((await suspectsIn(faulty)).filter((suspect) => isHit(suspect, labels))),
    twin: highest(await suspectsIn(twin)),
    lines: twin.added.size,
  }));
  const lines = pairs.reduce((total, pair) => total + pair.lines, 0);
  return measure(
    pairs,
    pairs.map(({ twin }) => twin),
    LOWEST_THRESHOLD,
    Math.floor(lines * FALSE_ALARMS_PER_LINE),
  );
}

export async function tryInspect(model: Reviewer, examples: Example[], options: AnalyzeOptions): Promise<Measurement> {
  const { deadline = Number.POSITIVE_INFINITY } = options;
  // An example is shown as it is, with nothing of the project around it.
  const warningsOn = async ({ entry }: FileChange, checks: Check[]): Promise<Candidate[]> => {
    const masked = await maskChange(
      { schema: "ocrl.diff/v1", source: { kind: "patch" }, files: [entry] },
      options.project,
      undefined,
    );
    const context = { ...masked, checks, fixes: [], options: { ...options, embedding: undefined } };
    const inspection = new Inspection(masked.change.files, await model.contextTokens(), context);
    const { candidates } = await inspection
      .review(inspection.groups.flat(), { model, measurement: undefined }, { deadline }, new Stats(options.log))
      .catch((error) => (error instanceof BadReply ? { candidates: [] } : Promise.reject(error)));
    return candidates.filter(({ severity }) => isAtLeast(severity, "warning"));
  };
  return judge(
    await tryEach(
      "inspect",
      examples,
      async () => Math.ceil((await model.concurrency()) / 2),
      options,
      async ({ faulty, twin, labels, requirement }) => {
        const checks = requirement ? [checkOf(requirement)] : [];
        const asked = [warningsOn(faulty, checks), warningsOn(twin, checks)] as const;
        await Promise.allSettled(asked);
        const [hits, alarms] = await Promise.all(asked);
        return { isFound: hits.some((hit) => isHit(hit, labels)), isAccused: alarms.length > 0 };
      },
    ),
  );
}

/** The results of the examples that it gets through in time. A request that fails says nothing of the model. */
async function tryEach<T>(
  label: string,
  examples: Example[],
  concurrency: (() => Promise<number>) | undefined,
  { deadline = Number.POSITIVE_INFINITY, onProgress }: AnalyzeOptions,
  work: (example: Example) => Promise<T>,
): Promise<T[]> {
  const start = performance.now();
  const results: T[] = [];
  const failures: unknown[] = [];
  let isLate = false;
  await inPool(examples, concurrency, async (example) => {
    if (isLate) return;
    const [done, now] = [results.length + failures.length, performance.now()];
    const expected = ((now - start) / Math.max(done, 1)) * (examples.length - done);
    onProgress?.({ done, total: examples.length, label, secondsLeft: Math.min(expected, deadline - now) / 1000 });
    try {
      results.push(await work(example));
    } catch (error) {
      if (error instanceof OcrlError) throw error;
      isLate = error instanceof OutOfTime;
      if (!isLate) failures.push(error);
    }
  });
  if (failures.length > results.length) {
    throw new OcrlError(
      `Most of the examples for ${label} failed: ${messageOf(failures[0])}.`,
      "Mend that, and calibrate again.",
    );
  }
  return results;
}

function checkOf(text: string): Check {
  return { rule: "team-check", text, form: "requirement", severity: "warning", source: "example", applies: () => true };
}
