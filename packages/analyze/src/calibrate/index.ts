import { type DiffDocument, type Profile, VERSION } from "@ocrl/contracts";
import { maskChange } from "../masked-change.ts";
import { MEASURED_AS } from "../models/calibration.ts";
import type { AnalyzeOptions } from "../options.ts";
import { reviewerOf } from "../passes/inspect/reviewer.ts";
import { bundledExamples, type Example, plantedExamples } from "./examples.ts";
import { tryInspect, tryProofread } from "./trials.ts";

/** Measures each pass that the model would run, for as long as the deadline allows. */
export async function calibrate(options: AnalyzeOptions): Promise<Profile> {
  const { model, remote, deadline = Number.POSITIVE_INFINITY } = options;
  const reviewer = reviewerOf(options);
  const bundled = bundledExamples();
  const profile: Profile = {
    schema: "ocrl.profile/v1",
    model: { name: reviewer.name, checksum: reviewer.checksum },
    version: VERSION,
    measurements: {},
  };
  if (model && !remote) {
    const slips = await slipsOf(bundled, options);
    const halfway = (performance.now() + deadline) / 2;
    profile.measurements[MEASURED_AS.proofread] = await tryProofread(model, slips, { ...options, deadline: halfway });
    const { tokensRead, busyMs } = model.usage;
    if (busyMs > 0) profile.tokens_per_second = Math.round(tokensRead / (busyMs / 1000));
  }
  profile.measurements[MEASURED_AS.inspect] = await tryInspect(reviewer, bundled, options);
  return profile;
}

/** The bundled slips, in turn with slips planted in the user's own code. */
async function slipsOf(bundled: Example[], { project, repository }: AnalyzeOptions): Promise<Example[]> {
  const atHead: DiffDocument = {
    schema: "ocrl.diff/v1",
    source: { kind: "commit", head: await repository?.find("HEAD") },
    files: [],
  };
  const own = await plantedExamples((await maskChange(atHead, project, repository)).change.codebase);
  const logic = bundled.filter(({ kind }) => kind === "logic");
  return [...logic.flatMap((example, index) => [example, ...own.slice(index, index + 1)]), ...own.slice(logic.length)];
}
