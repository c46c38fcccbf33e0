import { PASSES, type Progress } from "@ocrl/analyze";
import { OcrlError } from "@ocrl/contracts";
import type { ReviewOptions } from "@ocrl/session";
import type { Args } from "./command.ts";
import { formatDuration, parseDuration } from "./duration.ts";
import type { REVIEWING_FLAGS } from "./flags/analyze.ts";
import { type Io, readInput } from "./io.ts";
import { ruleOptionsOf } from "./rule-options.ts";
import { StatusLine } from "./status-line.ts";
import { wholeNumber } from "./whole-number.ts";

export type ReviewingArgs = Partial<Args<typeof REVIEWING_FLAGS>>;

const SMALLEST_CONTEXT = 2048;

export async function reviewOptionsOf(args: ReviewingArgs, io: Io): Promise<ReviewOptions> {
  return {
    model: args.model,
    budgetMs: args.budget === undefined ? undefined : parseDuration(args.budget),
    passes: args.passes === undefined ? undefined : parsePasses(args.passes),
    contextTokens: wholeNumber("context-tokens", args["context-tokens"], SMALLEST_CONTEXT),
    reasoningTokens: wholeNumber("reasoning-tokens", args["reasoning-tokens"], 0),
    ...(await ruleOptionsOf(args, io)),
    imports: await Promise.all((args.import ?? []).map((file) => readInput(file, io))),
  };
}

/** Runs work with the options that the flags give, and shows its progress on a terminal. */
export async function withProgress<T>(
  args: ReviewingArgs,
  io: Io,
  work: (options: ReviewOptions) => Promise<T>,
): Promise<T> {
  const status = new StatusLine(io);
  const onProgress = (progress: Progress): void => {
    if (!args.verbose) status.show(`ocrl: ${describeProgress(progress)}`);
  };
  return work({ ...(await reviewOptionsOf(args, io)), onProgress }).finally(() => status.clear());
}

function parsePasses(list: string): string[] {
  const names = PASSES.filter(({ needs }) => needs !== "imports").map(({ name }) => name);
  return list.split(",").map((name) => {
    if (names.includes(name.trim())) return name.trim();
    throw new OcrlError(`Unknown pass '${name}'.`, `Choose from ${names.join(", ")}.`);
  });
}

export function describeProgress({ done, total, label, secondsLeft, phase }: Progress): string {
  const left = secondsLeft > 0 ? `, about ${formatDuration(secondsLeft)} left` : "";
  const doing = phase ? `, ${phase.name}${phase.tokens > 0 ? ` (${phase.tokens} tokens)` : ""}` : "";
  return `${done + 1} of ${total}${doing}${left}: ${label}`;
}
