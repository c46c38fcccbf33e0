import type { FileChange } from "@ocrl/code";
import { hashOf, type ReviewShard, type Shard } from "@ocrl/contracts";
import type { HostedModel } from "@ocrl/model";
import { loadProfile } from "../calibrate/profile.ts";
import { Trust } from "../calibrate/trust.ts";
import type { Change } from "../change.ts";
import { backgroundOf } from "../context/background.ts";
import type { Feedback } from "../findings/feedback.ts";
import type { Check } from "../knowledge/check.ts";
import type { AnalyzeOptions } from "../options.ts";
import { Inspect } from "../passes/inspect/index.ts";
import type { Journal, ModelPass } from "../passes/model-pass.ts";
import { Proofread } from "../passes/proofread/index.ts";
import { riskOf } from "../risk.ts";
import { labelOf, unitsOf } from "../unit.ts";
import { type Judge, Panel, type Task } from "./panel.ts";
import { dealTo } from "./shards.ts";

/** The model's share of a review. */
export interface Plan {
  panel: Panel;
  /** The passes that are on, for either model. */
  passes: ModelPass[];
  /** The chosen passes that have a file to read, whether they are on or not. */
  relevant: ModelPass[];
  readersOf(file: FileChange): ModelPass[];
  /** In the order to run them: the cheaper pass first, and within a pass the riskiest file. */
  tasks: Task[];
  shard?: Pick<ReviewShard, "plan" | "unit_count" | "units">;
}

export interface PlanInput {
  change: Change;
  checks: readonly Check[];
  feedback: Feedback;
  shard: Shard | undefined;
  journal: Journal;
}

export async function planOf(model: HostedModel, input: PlanInput, options: AnalyzeOptions): Promise<Plan> {
  const { change, checks, feedback, shard, journal } = input;
  const { embedding, deadline = Number.POSITIVE_INFINITY } = options;
  if (embedding) embedding.deadline = deadline;
  const { language } = change.project.settings;
  const judgeOf = async (each: HostedModel): Promise<Judge> => ({
    model: each,
    trust: new Trust(await loadProfile(change.project, each.checksum), await each.isLarge(), options.passes),
  });
  const panel = new Panel(await judgeOf(model), options.confirm && (await judgeOf(options.confirm)), journal);
  const chosen = [
    new Proofread(language, journal),
    new Inspect(change, checks, (unit) => backgroundOf(unit, change.codebase, feedback, embedding), journal),
  ].filter(({ name }) => options.passes?.includes(name) ?? true);

  const risks = new Map(change.files.map((file) => [file, riskOf(file, [], language)]));
  const isRisky = (file: FileChange): boolean => risks.get(file)?.level !== "low";
  const readersOf = (file: FileChange): ModelPass[] =>
    file.entry.status === "deleted"
      ? []
      : chosen.filter((pass) => pass.reads(file) && panel.takes({ pass, isRisky: isRisky(file) }));
  const tasksByUnit = [...risks]
    .filter(([file]) => readersOf(file).length > 0)
    .sort(([, a], [, b]) => b.weight - a.weight)
    .flatMap(([file]) =>
      unitsOf(file).map((unit) => readersOf(file).map((pass): Task => ({ unit, pass, isRisky: isRisky(file) }))),
    );

  const sizeOf = (tasks: Task[]): number => tasks.reduce((total, { unit, pass }) => total + pass.sizeOf(unit), 0);
  const units = shard && dealTo(shard, tasksByUnit.map(sizeOf));
  const own = units?.flatMap((index) => tasksByUnit[index] ?? []) ?? tasksByUnit.flat();
  const everyTask = (): string[] => tasksByUnit.flat().map(({ unit, pass }) => `${pass.name} ${labelOf(unit)}`);
  return {
    panel,
    passes: chosen.filter((pass) => panel.takes({ pass, isRisky: true })),
    relevant: chosen.filter((pass) => change.files.some((file) => pass.reads(file))),
    readersOf,
    tasks: chosen.flatMap((pass) => own.filter((task) => task.pass === pass)),
    ...(units && { shard: { plan: hashOf(everyTask()), unit_count: tasksByUnit.length, units } }),
  };
}
