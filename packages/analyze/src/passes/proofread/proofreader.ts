import { type FileChange, type Neighbour, neighbourFinder } from "@ocrl/code";
import type { Model } from "@ocrl/model";
import type { ModelMessages } from "../../locales/models.ts";
import { doubtOf } from "./doubts.ts";
import { type Suspect, suspectOf } from "./finding.ts";
import { proofOf } from "./proof.ts";
import type { Unit } from "./unit.ts";
import { discountOf, SEARCH } from "./weights.ts";

/** Scores the code against its one-edit neighbours. Nothing is generated. */
export class Proofreader {
  /** Units come file by file, so the latest is all that is kept. */
  #latest: { file: FileChange; finder: (line: number) => Neighbour[] } | undefined;

  constructor(
    private readonly say: ModelMessages,
    private readonly log: (message: string) => void,
  ) {}

  async suspectsIn(unit: Unit, model: Pick<Model, "score">): Promise<Suspect[]> {
    const { file, fresh } = unit;
    if (this.#latest?.file !== file) this.#latest = { file, finder: neighbourFinder(file.after) };
    const proof = proofOf(file.after, fresh, this.#latest.finder);
    if (!proof) return [];
    const { text, queries } = proof;
    const { horizon, maxFollowed, minLead } = SEARCH;
    this.log(`Scoring ${queries.length} neighbours of:\n${text}`);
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
      return suspectOf(unit.file.after, query, gain, score, this.say);
    });
    // A slip makes the lines beside it look wrong too.
    return suspects.filter(
      ({ line, score }) => !suspects.some((other) => other.score > score && Math.abs(other.line - line) <= 1),
    );
  }
}
