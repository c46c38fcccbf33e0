import { type FileChange, type Neighbour, neighbourFinder } from "@ocrl/code";
import { hashOf, type Locale } from "@ocrl/contracts";
import type { Model } from "@ocrl/model";
import type { Unit } from "../../unit.ts";
import type { Journal, ModelPass, Suspect } from "../model-pass.ts";
import { DOUBTS, doubtOf } from "./doubts.ts";
import { suspectOf } from "./finding.ts";
import { type Proof, proofOf } from "./proof.ts";
import { DISCOUNTS, discountOf, SEARCH } from "./weights.ts";

/** Scores the code against its one-edit neighbours. Nothing is generated. */
export class Proofread implements ModelPass {
  readonly name = "proofread";
  readonly hash = hashOf(DISCOUNTS, DOUBTS, SEARCH);
  /** Units come file by file, and one is often sized and then reviewed, so the latest work is all that is kept. */
  #latest: { unit: Unit; finder: (line: number) => Neighbour[]; proof: Proof | undefined } | undefined;

  constructor(
    private readonly locale: Locale,
    private readonly journal: Journal,
  ) {}

  reads(file: FileChange): boolean {
    return file.after.language !== undefined;
  }

  sizeOf(unit: Unit): number {
    return this.#proofOf(unit)?.text.length ?? 0;
  }

  async review(unit: Unit, model: Model): Promise<Suspect[]> {
    const proof = this.#proofOf(unit);
    if (!proof) return [];
    const { text, queries } = proof;
    const { horizon, maxFollowed, minLead } = SEARCH;
    this.journal.log(`Scoring ${queries.length} neighbours of:\n${text}`);
    const alternatives = queries.map(({ neighbour, start, end }) => ({
      start,
      end,
      text: neighbour.text,
      minLead: minLead + discountOf(neighbour),
    }));
    const scores = await model.score({ text, alternatives, horizon, maxFollowed });
    const suspects = queries.flatMap((query, index) => {
      const gain = scores[index]?.gain;
      if (gain === undefined) return [];
      const score = gain - discountOf(query.neighbour) - doubtOf(unit.file, proof, query);
      return suspectOf(unit.file.after, query, gain, score, this.locale);
    });
    // A slip makes the lines beside it look wrong too.
    return suspects.filter(
      ({ line, score }) => !suspects.some((other) => other.score > score && Math.abs(other.line - line) <= 1),
    );
  }

  #proofOf(unit: Unit): Proof | undefined {
    const { file, fresh } = unit;
    if (this.#latest?.unit !== unit) {
      const finder = this.#latest?.unit.file === file ? this.#latest.finder : neighbourFinder(file.after);
      this.#latest = { unit, finder, proof: proofOf(file.after, fresh, finder) };
    }
    return this.#latest.proof;
  }
}
