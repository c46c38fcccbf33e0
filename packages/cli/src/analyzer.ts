import { type AnalyzeOptions, PASSES, type PassName } from "@ocrl/analyze";
import type { Project } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { LocalEmbedding, LocalModel, locateModel, type ModelFile, ModelHost, type Pin, verifyModel } from "@ocrl/model";
import type { Args } from "./command.ts";
import { formatDuration, parseDuration } from "./duration.ts";
import type { REVIEWING_FLAGS } from "./flags/analyze.ts";
import { type Io, readInput, tell } from "./io.ts";
import { ruleOptionsOf } from "./rule-options.ts";
import { StatusLine } from "./status-line.ts";

export type AnalyzerArgs = Partial<Args<typeof REVIEWING_FLAGS>>;

export interface Place {
  project: Project;
  repository?: Repository;
}

/** Turns flags into the analyzer's options, with its models found and verified, for the length of `work`. */
export async function withAnalyzer<T>(
  place: Place,
  args: AnalyzerArgs,
  io: Io,
  work: (options: AnalyzeOptions) => Promise<T>,
): Promise<T> {
  const { threads, budget } = args;
  if (threads !== undefined && !(Number.isInteger(threads) && threads > 0)) {
    throw new OcrlError("--threads takes a whole number from 1.", "Leave it out to use every core.");
  }
  const deadline = budget === undefined ? undefined : performance.now() + parseDuration(budget);
  const passes = args.passes === undefined ? undefined : parsePasses(args.passes);
  const status = new StatusLine(io);
  const log = (message: string): void => {
    if (args.verbose) for (const line of message.trimEnd().split("\n")) tell(line, io);
  };
  const host = new ModelHost({ env: io.env, threads, useCache: !args["no-cache"], log });
  try {
    return await work({
      ...place,
      ...(await modelsOf(host, place.project, passes, args, io)),
      passes,
      deadline,
      ...(await ruleOptionsOf(args, io)),
      imports: await Promise.all((args.import ?? []).map((file) => readInput(file, io))),
      log,
      onProgress: ({ done, total, label, secondsLeft }) => {
        if (!args.verbose)
          status.show(`ocrl: ${done + 1} of ${total}, about ${formatDuration(secondsLeft)} left: ${label}`);
      },
    });
  } finally {
    status.clear();
    await host.close();
  }
}

function parsePasses(list: string): PassName[] {
  return list.split(",").map((name) => {
    const pass = PASSES.find((each) => each === name.trim());
    if (!pass) throw new OcrlError(`Unknown pass '${name}'.`, `Choose from ${PASSES.join(", ")}.`);
    return pass;
  });
}

async function modelsOf(
  host: ModelHost,
  { root, settings }: Project,
  passes: PassName[] | undefined,
  args: AnalyzerArgs,
  io: Io,
): Promise<Pick<AnalyzeOptions, "model" | "confirm" | "embedding">> {
  const needed = passes?.find((pass) => pass === "proofread" || pass === "inspect");
  if (passes && !needed) return {};
  const find = async (pin: Pin | undefined, flag?: string): Promise<ModelFile | undefined> => {
    const file = pin && (await locateModel(pin, { root, cwd: io.cwd, env: io.env, flag }));
    if (file) await verifyModel(file, io.env);
    return file;
  };
  const file = await find(settings, args.model);
  if (!file && needed)
    throw new OcrlError(`The ${needed} pass needs a model.`, "Run `ocrl init`, or name one with --model.");
  if (!file) return {};
  // An adapter fits only the model that it was configured for.
  const fitsAdapter = args.model === undefined || file.checksum === settings.model_checksum?.toLowerCase();
  const [adapter, confirm, embedding] = await Promise.all([
    find(fitsAdapter ? settings.adapter : undefined),
    find(settings.confirm),
    find(settings.embedding),
  ]);
  return {
    model: new LocalModel(host, file, adapter),
    confirm: confirm && new LocalModel(host, confirm),
    embedding: embedding && new LocalEmbedding(host, embedding),
  };
}
