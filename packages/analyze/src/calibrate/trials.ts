import type { Measurement } from "@ocrl/contracts";
import { groupBy } from "@ocrl/contracts";
import { type HostedModel, OutOfTime } from "@ocrl/model";
import type { Change } from "../change.ts";
import type { Check } from "../knowledge/check.ts";
import type { AnalyzeOptions } from "../options.ts";
import { briefingOf } from "../passes/inspect/briefing.ts";
import { CutReply } from "../passes/inspect/draft.ts";
import { Inspect } from "../passes/inspect/index.ts";
import { triage } from "../passes/inspect/machine.ts";
import { type Question, questionOf, STANDING_QUESTIONS } from "../passes/inspect/questions.ts";
import type { ModelPass, Suspect } from "../passes/model-pass.ts";
import { Proofread } from "../passes/proofread/index.ts";
import { Ledger } from "../runner/ledger.ts";
import type { Unit } from "../unit.ts";
import type { Example } from "./examples.ts";
import { isHit, measure, type Pair } from "./scorer.ts";
import { LOWEST_PROOFREAD_THRESHOLD, Trust } from "./trust.ts";

const FALSE_ALARMS_PER_LINE = 2 / 1000;
const NO_BACKGROUND = { related: [], pastFixes: [] };

/** Runs a model on examples. Each step takes a share of the time that is left, and measures what it got through. */
export class Trials {
  readonly #journal: Ledger;

  constructor(
    private readonly model: HostedModel,
    private readonly change: Change,
    private readonly options: AnalyzeOptions,
  ) {
    this.#journal = new Ledger(options.log);
  }

  async proofread(examples: Example[]): Promise<Measurement> {
    const pass = new Proofread("en", this.#journal);
    const pairs = await this.#each("proofread", examples, 0.5, (example) =>
      this.#pairOf(example, pass, new Trust(undefined, false)),
    );
    const lines = examples.slice(0, pairs.length).reduce((total, { twin }) => total + twin.changed.length, 0);
    return measure(
      pairs,
      pairs.map(({ twin }) => twin),
      LOWEST_PROOFREAD_THRESHOLD,
      Math.floor(lines * FALSE_ALARMS_PER_LINE),
    );
  }

  async questions(examples: Example[]): Promise<{ pooled: Measurement; [kind: string]: Measurement }> {
    const ask = async (unit: Unit, question: Question): Promise<number> =>
      triage({ briefing: await briefingOf(unit, this.change, NO_BACKGROUND), question, model: this.model });
    const answers = await this.#each("questions", examples, 0.8, async (example) => {
      const [question] = [...checksOf(example).map(questionOf), ...STANDING_QUESTIONS].filter(
        ({ kind }) => kind === example.kind,
      );
      if (!question) throw new Error(`No question is of the kind ${example.kind}.`);
      return {
        kind: example.kind,
        faulty: await ask(example.faulty, question),
        twin: await ask(example.twin, question),
      };
    });
    const measured = (pairs: Pair[]): Measurement =>
      measure(
        pairs,
        pairs.map(({ twin }) => twin),
        0,
      );
    const kinds = [...groupBy(answers, ({ kind }) => kind)].map(([kind, pairs]) => ({
      kind,
      pairs,
      measurement: measured(pairs),
    }));
    const margins = kinds.flatMap(({ pairs, measurement: { threshold } }) =>
      pairs.map(({ faulty, twin }) => ({ faulty: faulty - threshold, twin: twin - threshold })),
    );
    return {
      pooled: measured(margins),
      ...Object.fromEntries(kinds.map(({ kind, measurement }) => [`inspect/${kind}`, measurement])),
    };
  }

  async inspect(examples: Example[], trust: Trust): Promise<Measurement> {
    const pairs = await this.#each("inspect", examples, 1, (example) =>
      this.#pairOf(
        example,
        new Inspect(this.change, checksOf(example), async () => NO_BACKGROUND, this.#journal),
        trust,
      ),
    );
    const twins = pairs.map(({ twin }) => twin);
    return measure(pairs, twins, 0, Math.floor(twins.length / 20));
  }

  async #pairOf({ faulty, twin, labels }: Example, pass: ModelPass, trust: Trust): Promise<Pair> {
    const review = (unit: Unit): Promise<Suspect[]> =>
      pass.review(unit, this.model, trust).catch((error) => {
        if (error instanceof CutReply) return [];
        throw error;
      });
    const hits = (await review(faulty)).filter((suspect) => isHit(suspect, labels));
    const alarms = await review(twin);
    return { faulty: Math.max(...hits.map(({ score }) => score)), twin: Math.max(...alarms.map(({ score }) => score)) };
  }

  async #each<T extends Pair>(
    label: string,
    examples: Example[],
    share: number,
    work: (example: Example) => Promise<T>,
  ): Promise<T[]> {
    const start = performance.now();
    this.model.deadline = start + share * ((this.options.deadline ?? Number.POSITIVE_INFINITY) - start);
    const results: T[] = [];
    for (const [done, example] of examples.entries()) {
      const now = performance.now();
      const expected = ((now - start) / Math.max(done, 1)) * (examples.length - done);
      this.options.onProgress?.({
        done,
        total: examples.length,
        label,
        secondsLeft: Math.min(expected, this.model.deadline - now) / 1000,
      });
      try {
        results.push(await work(example));
      } catch (error) {
        if (error instanceof OutOfTime) break;
        throw error;
      }
    }
    return results;
  }
}

function checksOf({ requirement }: Example): Check[] {
  if (!requirement) return [];
  return [
    {
      rule: "team-check",
      text: requirement,
      form: "requirement",
      severity: "warning",
      source: "example",
      applies: () => true,
    },
  ];
}
