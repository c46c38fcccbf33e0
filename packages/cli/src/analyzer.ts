import { type AnalyzeOptions, PASSES, type Progress } from "@ocrl/analyze";
import type { Project } from "@ocrl/config";
import { OcrlError } from "@ocrl/contracts";
import type { Repository } from "@ocrl/git";
import { ModelHost, type RemoteModel } from "@ocrl/model";
import type { Args } from "./command.ts";
import { formatDuration, parseDuration } from "./duration.ts";
import type { REVIEWING_FLAGS } from "./flags/analyze.ts";
import { type Io, readInput, tell } from "./io.ts";
import { localModelsOf } from "./local-models.ts";
import { ruleOptionsOf } from "./rule-options.ts";
import { StatusLine } from "./status-line.ts";
import { wholeNumber } from "./whole-number.ts";

export type AnalyzerArgs = Partial<Args<typeof REVIEWING_FLAGS>>;

/** Where a review is made, and whom it may ask. */
export interface Place extends Pick<AnalyzeOptions, "onlyIfQuick"> {
  project: Project;
  repository?: Repository;
  /** Gives the model that answers inspect's requests, if that is not the local one. */
  connect?: ((host: ModelHost, deadline: number | undefined) => Promise<RemoteModel>) | undefined;
}

const SMALLEST_CONTEXT = 2048;

/** Turns flags into the analyzer's options, with its models found and verified, for the length of `work`. */
export async function withAnalyzer<T>(
  { connect, ...place }: Place,
  args: AnalyzerArgs,
  io: Io,
  work: (options: AnalyzeOptions) => Promise<T>,
): Promise<T> {
  const deadline = args.budget === undefined ? undefined : performance.now() + parseDuration(args.budget);
  const passes = args.passes === undefined ? undefined : parsePasses(args.passes);
  const status = new StatusLine(io);
  const log = (message: string): void => {
    if (args.verbose) for (const line of message.trimEnd().split("\n")) tell(line, io);
  };
  const threads = wholeNumber("threads", args.threads, 1);
  const host = new ModelHost({ env: io.env, threads, useCache: !args["no-cache"], log });
  try {
    const remote = (passes?.includes("inspect") ?? true) ? await connect?.(host, deadline) : undefined;
    return await work({
      ...place,
      ...(await localModelsOf(host, place.project, { passes, flag: args.model, hasRemote: remote !== undefined }, io)),
      remote,
      passes,
      deadline,
      contextTokens: wholeNumber("context-tokens", args["context-tokens"], SMALLEST_CONTEXT),
      reasoningTokens: wholeNumber("reasoning-tokens", args["reasoning-tokens"], 0),
      ...(await ruleOptionsOf(args, io)),
      imports: await Promise.all((args.import ?? []).map((file) => readInput(file, io))),
      log,
      onProgress: (progress) => {
        if (!args.verbose) status.show(describe(progress));
      },
    });
  } finally {
    status.clear();
    await host.close();
  }
}

function parsePasses(list: string): string[] {
  const names = PASSES.filter(({ needs }) => needs !== "imports").map(({ name }) => name);
  return list.split(",").map((name) => {
    if (names.includes(name.trim())) return name.trim();
    throw new OcrlError(`Unknown pass '${name}'.`, `Choose from ${names.join(", ")}.`);
  });
}

function describe({ done, total, label, secondsLeft, phase }: Progress): string {
  const left = secondsLeft > 0 ? `, about ${formatDuration(secondsLeft)} left` : "";
  const doing = phase ? `, ${phase.name}${phase.tokens > 0 ? ` (${phase.tokens} tokens)` : ""}` : "";
  return `ocrl: ${done + 1} of ${total}${doing}${left}: ${label}`;
}
