import type { FileChange } from "@ocrl/code";
import { hashOf, type Measurement } from "@ocrl/contracts";
import type { HostedModel } from "@ocrl/model";
import { lineText } from "../../context/line-text.ts";
import { MODEL_MESSAGES } from "../../locales/models.ts";
import { type Calibrated, calibrated } from "../../models/calibration.ts";
import { Router } from "../../models/router.ts";
import { byRisk } from "../../risk.ts";
import { succeeds } from "../cached.ts";
import type { PassContext, Plan, Task, TaskResult } from "../pass.ts";
import { DOUBTS } from "./doubts.ts";
import { Proofreader } from "./proofreader.ts";
import { labelOf, type Unit, unitsOf } from "./unit.ts";
import { DISCOUNTS, SEARCH } from "./weights.ts";
import { MAX_LINE } from "./window.ts";

/** A few dozen clean examples cannot show that a lower one is safe; thousands of real lines set this. */
export const LOWEST_THRESHOLD = 4;
/** Where calibration has not shown better. */
const CAUTIOUS_THRESHOLD = 6;
/** About how much of the code around a unit is read with it. */
const CONTEXT_CHARACTERS = 400;
const CHARACTERS_PER_TOKEN = 3.2;

export async function planProofread({ change, options, stats }: PassContext): Promise<Plan> {
  const { model, confirm } = options;
  if (!model) return { reads: () => undefined };
  const say = MODEL_MESSAGES[change.project.settings.language];
  const calibrate = (each: HostedModel) => calibrated(each, "proofread", async () => true, options);
  const router = new Router(await calibrate(model), confirm && (await calibrate(confirm)));
  const isCode = ({ entry, after }: FileChange): boolean => entry.status !== "deleted" && after.isCode;
  const files = byRisk(change.files.filter(isCode));
  const proofreader = new Proofreader(say, stats.log);
  const { reading } = await model.speed();

  const read = async (
    unit: Unit,
    { model, measurement }: Calibrated<HostedModel>,
    deadline: number,
  ): Promise<TaskResult> => {
    const threshold = thresholdOf(measurement);
    stats.log(`proofread with ${model.name}: ${labelOf(unit)}`);
    model.deadline = deadline;
    const suspects = (await proofreader.suspectsIn(unit, model)).sort((a, b) => b.score - a.score);
    for (const { line, score, message } of suspects) {
      stats.log(`Line ${line} scores ${score.toFixed(2)}, threshold ${threshold}: ${message}`);
    }
    const kept = suspects.filter(({ score }) => score >= threshold);
    return {
      candidates: kept.map((suspect) => ({ ...suspect, score: Number(suspect.score.toFixed(2)) })),
    };
  };
  const taskOf = (unit: Unit): Task => {
    const { after } = unit.file;
    const characters =
      after.offsetOf(unit.last + 1) -
      after.offsetOf(unit.first) +
      Math.min(CONTEXT_CHARACTERS, after.offsetOf(unit.first));
    const tokens = Math.ceil(characters / CHARACTERS_PER_TOKEN);
    return {
      label: labelOf(unit),
      files: [unit.file],
      cost: { tokens, seconds: tokens / reading, isCached: () => succeeds(read(unit, router.main, 0)) },
      run: ({ deadline }) => router.run((reader, until) => read(unit, reader, until), deadline),
    };
  };
  return {
    ...(router.main.isOn && { tasks: files.flatMap(unitsOf).map(taskOf) }),
    reads(file) {
      if (!isCode(file)) return undefined;
      return [...file.added].some((line) => lineText(file.after, line).length > MAX_LINE)
        ? { reason: say.longLines }
        : "code";
    },
    notices: () => (files.length > 0 ? router.notices(say) : []),
    hashes: {
      prompts: hashOf(DISCOUNTS, DOUBTS, SEARCH),
      ...(router.main.measurement && { profile: hashOf(router.main.measurement) }),
    },
  };
}

/** The raw score that a finding must reach. */
export function thresholdOf(measurement: Measurement | undefined): number {
  if (measurement?.verdict === "works") return measurement.threshold;
  return Math.max(CAUTIOUS_THRESHOLD, measurement?.threshold ?? 0);
}
