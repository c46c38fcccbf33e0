import type { FileChange } from "@ocrl/code";
import { hashOf } from "@ocrl/contracts";
import type { Model } from "@ocrl/model";
import type { Trust } from "../../calibrate/trust.ts";
import type { Change } from "../../change.ts";
import type { Background } from "../../context/background.ts";
import type { Check } from "../../knowledge/check.ts";
import type { Unit } from "../../unit.ts";
import type { Journal, ModelPass, Suspect } from "../model-pass.ts";
import { briefingOf, listingOf } from "./briefing.ts";
import { inquire } from "./machine.ts";
import { PROMPTS } from "./prompts.ts";
import { questionOf, STANDING_QUESTIONS } from "./questions.ts";

const PROSE_OR_DATA =
  /\.(md|mdx|rst|adoc|txt|jsonl?|csv|tsv|svg|po|snap)$|(^|\/)(LICENSE|NOTICE|\.git\w+|\.ocrl\.yaml|\.ocrl\/.*)$/i;
/** About what the instructions and the standing questions add to a unit, in characters. */
const OVERHEAD = 900;

/** Asks the model about a unit. It writes a finding only where it has first answered "Yes". */
export class Inspect implements ModelPass {
  readonly name = "inspect";
  readonly hash = hashOf(PROMPTS, STANDING_QUESTIONS);

  constructor(
    private readonly change: Change,
    private readonly checks: readonly Check[],
    private readonly backgroundOf: (unit: Unit) => Promise<Background>,
    private readonly journal: Journal,
  ) {}

  reads(file: FileChange): boolean {
    return !PROSE_OR_DATA.test(file.path);
  }

  sizeOf(unit: Unit): number {
    return OVERHEAD + listingOf(unit, this.change.source.context_lines).length;
  }

  async review(unit: Unit, model: Model, trust: Trust): Promise<Suspect[]> {
    const { change, journal } = this;
    const briefing = await briefingOf(unit, change, await this.backgroundOf(unit));
    journal.log(briefing);
    const questions = [
      ...this.checks.filter((check) => check.applies(unit.file)).map(questionOf),
      ...STANDING_QUESTIONS,
    ];
    const suspects: Suspect[] = [];
    for (const question of questions) {
      const { on, threshold } = trust.inQuestion(question.kind);
      const suspect = on && (await inquire({ unit, briefing, question, threshold, change, model, journal }));
      if (suspect) suspects.push(suspect);
    }
    return suspects;
  }
}
