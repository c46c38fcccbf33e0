import { bundledExamples } from "../../../packages/analyze/src/calibrate/examples.ts";
import { isHit } from "../../../packages/analyze/src/index.ts";
import type { Suspect } from "../../../packages/analyze/src/passes/model-pass.ts";
import { Proofread } from "../../../packages/analyze/src/passes/proofread/index.ts";
import { type Proof, proofOf } from "../../../packages/analyze/src/passes/proofread/proof.ts";
import { SEARCH } from "../../../packages/analyze/src/passes/proofread/weights.ts";
import type { Unit } from "../../../packages/analyze/src/unit.ts";
import { neighbourFinder } from "../../../packages/code/src/index.ts";
import type { Alternative, Model } from "../../../packages/model/src/index.ts";
import { nomineesOf } from "./nominees.ts";
import type { Commit } from "./pairs.ts";

type Scored = Pick<Suspect, "path" | "line" | "score">;

const AGAIN = "\nThe same code, with any bug fixed:\n";
const WORKED = bundledExamples()
  .filter(({ kind }) => kind === "logic")
  .slice(0, 3)
  .map(({ faulty, twin }) => `Code:\n${faulty.file.after.text}${AGAIN}${twin.file.after.text}\n`)
  .join("");

/** The product's own pass, to compare the others with. */
export async function proofread(model: Model, commit: Commit): Promise<number> {
  const pass = new Proofread("en", { log() {}, count() {} });
  const suspects: Suspect[] = [];
  for (const unit of commit.units) suspects.push(...(await pass.review(unit, model)));
  return bestOf(suspects, commit);
}

/** Shorter text is always likelier, so an edit has to lead at its first token as well as gain overall. */
export function scoreNominees(model: Model, commit: Commit): Promise<number> {
  return scoreEdits(commit, proofOfNominees, async ({ text }, alternatives) => {
    const { horizon, maxFollowed, minLead } = SEARCH;
    const request = { text, horizon, maxFollowed, alternatives: alternatives.map((each) => ({ ...each, minLead })) };
    return (await model.score(request)).map(({ lead, gain = Number.NEGATIVE_INFINITY }) => Math.min(lead, gain));
  });
}

/** Proofreads a second copy of the code, so that the model has seen what follows each line. */
export function readTwice(model: Model, commit: Commit): Promise<number> {
  const proofOfSlips = ({ file, fresh }: Unit) => proofOf(file.after, fresh, neighbourFinder(file.after));
  return scoreEdits(commit, proofOfSlips, async ({ text }, alternatives) => {
    const prefix = `${WORKED}Code:\n${text}${AGAIN}`;
    const moved = alternatives.map((each) => ({
      ...each,
      start: each.start + prefix.length,
      end: each.end + prefix.length,
    }));
    const scores = await model.score({ text: prefix + text, alternatives: moved, horizon: 1, maxFollowed: 0 });
    return scores.map(({ lead }) => lead);
  });
}

async function scoreEdits(
  commit: Commit,
  prove: (unit: Unit) => Proof | undefined,
  score: (proof: Proof, alternatives: Alternative[]) => Promise<number[]>,
): Promise<number> {
  const scored: Scored[] = [];
  for (const unit of commit.units) {
    const proof = prove(unit);
    const queries = proof?.queries.filter(({ end }) => end <= proof.text.length) ?? [];
    if (!proof || queries.length === 0) continue;
    const scores = await score(
      proof,
      queries.map(({ start, end, neighbour }) => ({ start, end, text: neighbour.text })),
    );
    scored.push(...scores.map((score, index) => ({ path: unit.file.path, line: queries[index]?.line ?? 0, score })));
  }
  return bestOf(scored, commit);
}

/** The best score at the defect or, in a twin, anywhere. */
function bestOf(scored: Scored[], { labels }: Commit): number {
  return Math.max(...scored.filter((each) => labels.length === 0 || isHit(each, labels)).map(({ score }) => score));
}

function proofOfNominees(unit: Unit): Proof | undefined {
  const { after } = unit.file;
  const nominees = nomineesOf(unit);
  return proofOf(
    after,
    unit.changed.map((line) => [line, { from: 0, to: Number.POSITIVE_INFINITY }]),
    (line) =>
      nominees
        .filter(({ start }) => after.offsetOf(line) <= start && start < after.offsetOf(line + 1))
        .map((nominee) => ({ ...nominee, kind: "logic" })),
  );
}
