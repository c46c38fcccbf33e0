import type { FileChange } from "@ocrl/code";
import { hashOf } from "@ocrl/contracts";
import { tokensIn } from "@ocrl/model";
import type { Check } from "../../knowledge/check.ts";
import { MODEL_MESSAGES } from "../../locales/models.ts";
import { type Calibrated, confidenceOf } from "../../models/calibration.ts";
import type { Stats } from "../../stats.ts";
import type { PassContext, TaskResult, Watch } from "../pass.ts";
import { converse } from "./conversation.ts";
import { instructionsOf, type ReplyForm } from "./instructions.ts";
import { resultOf } from "./reply/candidates.ts";
import { groupsOf } from "./request/groups.ts";
import type { Listing } from "./request/listing.ts";
import { checkLine, MAX_INTENT, promptOf } from "./request/prompt.ts";
import type { PastFix } from "./request/similar.ts";
import type { Reviewer } from "./reviewer.ts";
import { type Sizes, sizesOf } from "./sizes.ts";

/** For a request's headings and its lists of names and files. */
const FRAME_TOKENS = 200;
const MIN_CAPACITY = 200;

/** The requests for one change, and what their replies come to. It is the same whoever answers. */
export class Inspection {
  /** What each request shows. */
  readonly groups: Listing[][];
  /** The team's checks that apply, as far as there is room for them. */
  readonly checks: Check[];
  readonly hash: string;
  readonly #sizes: Sizes;
  readonly #form: ReplyForm;
  readonly #fixedTokens: number;

  constructor(
    files: readonly FileChange[],
    contextTokens: number,
    private readonly context: Pick<PassContext, "change" | "checks" | "options" | "maskProse"> & {
      fixes: readonly PastFix[];
    },
  ) {
    const { change, options } = context;
    const { max_tokens, language } = change.project.settings;
    const sizes = sizesOf(options.contextTokens ?? contextTokens, max_tokens, options.reasoningTokens);
    let checkTokens = 0;
    this.checks = context.checks.filter((check, index) => {
      const tokens = tokensIn(checkLine(check, index));
      const isAsked = checkTokens + tokens <= sizes.checks && files.some(check.applies);
      if (isAsked) checkTokens += tokens;
      return isAsked;
    });
    this.#sizes = sizes;
    this.#form = {
      maxFindings: sizes.maxFindings,
      hasChecks: this.checks.length > 0,
      mayLookUp: sizes.lookUpRounds > 0,
      language: MODEL_MESSAGES[language].replyLanguage,
    };
    const instructions = instructionsOf(this.#form);
    this.hash = hashOf(instructions, sizes);
    this.#fixedTokens = tokensIn(instructions + (change.intent ?? "").slice(0, MAX_INTENT)) + checkTokens;
    const capacity = Math.max(
      sizes.request - this.#fixedTokens - sizes.related - sizes.conventions / 2 - FRAME_TOKENS,
      MIN_CAPACITY,
    );
    this.groups = groupsOf(files, capacity, change.source.context_lines);
  }

  /** About how large a group's request is, without seeking its related code. */
  tokensOf(group: readonly Listing[]): number {
    const own = group.reduce((total, { tokens }) => total + tokens, 0);
    return this.#fixedTokens + own + Math.min(own, this.#sizes.related);
  }

  async review(
    group: readonly Listing[],
    { model, measurement }: Pick<Calibrated<Reviewer>, "model" | "measurement">,
    watch: Watch,
    stats: Stats,
  ): Promise<TaskResult> {
    const {
      change,
      options: { embedding },
      maskProse,
    } = this.context;
    const files = group.map(({ file }) => file);
    const checks = this.checks.filter((check) => files.some(check.applies));
    if (embedding) embedding.deadline = watch.deadline;
    const fixes = await Promise.all(
      this.context.fixes.map(async ({ code, fix }) => ({ code: await maskProse(code), fix: await maskProse(fix) })),
    );
    const prompt = await promptOf(group, { change, checks, fixes, embedding, sizes: this.#sizes });
    const form = { ...this.#form, hasChecks: checks.length > 0 };
    const answer = await converse({ prompt, form, sizes: this.#sizes }, model, watch, { change, stats });
    return resultOf(answer, { files, checks, confidence: confidenceOf(measurement) }, { change, maskProse, stats });
  }
}
