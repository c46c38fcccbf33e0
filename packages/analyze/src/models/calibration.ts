import type { Measurement, ModelIdentity } from "@ocrl/contracts";
import type { Confidence } from "../candidate.ts";
import { shareRight } from "../findings/confidence.ts";
import type { ModelMessages } from "../locales/models.ts";
import type { AnalyzeOptions } from "../options.ts";
import { loadProfile } from "./profile.ts";

/** A model, and how far one pass believes it: by its profile, and else by its size. */
export interface Calibrated<Model extends ModelIdentity> {
  model: Model;
  pass: string;
  measurement: Measurement | undefined;
  /** By its own merit. */
  isTrusted: boolean;
  /** It is trusted, or the user named the pass. */
  isOn: boolean;
}

/** The profile's key for each pass. Under `inspect`, older profiles hold the verdict on a pass that worked otherwise. */
export const MEASURED_AS = { proofread: "proofread", inspect: "written-review" } as const;

/** Stands for a precision that nobody has measured. */
const UNMEASURED_CONFIDENCE = 0.5;

export async function calibrated<Model extends ModelIdentity>(
  model: Model,
  pass: keyof typeof MEASURED_AS,
  isOnIfUnproven: () => Promise<boolean>,
  { project, passes }: AnalyzeOptions,
): Promise<Calibrated<Model>> {
  const measurement = (await loadProfile(project, model.checksum))?.measurements[MEASURED_AS[pass]];
  const { verdict = "inconclusive" } = measurement ?? {};
  const isTrusted = verdict === "inconclusive" ? await isOnIfUnproven() : verdict === "works";
  return { model, pass, measurement, isTrusted, isOn: isTrusted || (passes?.includes(pass) ?? false) };
}

export function confidenceOf(measurement: Measurement | undefined): Confidence {
  if (!measurement) return { confidence: UNMEASURED_CONFIDENCE };
  const { found, false_alarms } = measurement;
  return { confidence: shareRight([{ right: found, wrong: false_alarms }]), confidence_measured: true };
}

export function noticeOf({ model, pass, measurement, isOn }: Calibrated<ModelIdentity>, say: ModelMessages): string[] {
  if (measurement?.verdict === "works") return [];
  if (measurement?.verdict === "fails") return [(isOn ? say.failedButNamed : say.failed)(pass, model.name)];
  return [isOn ? say.unmeasured(model.name) : say.unproven(pass, model.name)];
}
