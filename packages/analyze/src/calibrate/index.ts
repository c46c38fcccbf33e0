import { type DiffDocument, type Profile, VERSION } from "@ocrl/contracts";
import type { HostedModel } from "@ocrl/model";
import { Codebase } from "../context/codebase.ts";
import { takeIn } from "../intake.ts";
import type { AnalyzeOptions } from "../options.ts";
import { bundledExamples, plantedExamples } from "./examples.ts";
import { Trials } from "./trials.ts";
import { Trust } from "./trust.ts";

/** Measures each model pass, and each kind of question, for as long as the deadline allows. */
export async function calibrate(model: HostedModel, options: AnalyzeOptions): Promise<Profile> {
  const { project, repository } = options;
  const atHead: DiffDocument = {
    schema: "ocrl.diff/v1",
    source: { kind: "commit", head: await repository?.find("HEAD") },
    files: [],
  };
  const { change } = await takeIn(atHead, project, repository);
  const bundled = bundledExamples();
  const own = await plantedExamples(change.codebase);
  // The examples are shown as they are, with nothing of the project around them.
  const trials = new Trials(model, { ...change, codebase: new Codebase([], undefined, () => false) }, options);

  const logic = bundled.filter(({ kind }) => kind === "logic");
  const slips = [
    ...logic.flatMap((example, index) => [example, ...own.slice(index, index + 1)]),
    ...own.slice(logic.length),
  ];
  const proofread = await trials.proofread(slips);
  const { pooled, ...kinds } = await trials.questions(bundled);
  const { name, checksum, usage } = model;
  const profile: Profile = {
    schema: "ocrl.profile/v1",
    model: { name, checksum },
    version: VERSION,
    measurements: { proofread, inspect: pooled, ...kinds },
  };
  // Writing findings costs many times what the questions do, so it is tried only where they show something.
  if (pooled.verdict === "works")
    profile.measurements.inspect = await trials.inspect(
      bundled,
      new Trust(profile, await model.isLarge(), ["inspect"]),
    );
  return {
    ...profile,
    ...(usage.busyMs > 0 && { tokens_per_second: Math.round(usage.tokensRead / (usage.busyMs / 1000)) }),
  };
}
