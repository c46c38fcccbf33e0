import type { Candidate, Confidence } from "../candidate.ts";
import precision from "../generated/precision.ts";

export interface Count {
  right: number;
  wrong: number;
}

/** By rule and severity, as in "removed-guard warning". */
export type Counts = Readonly<Record<string, Count>>;

/** Fewer verdicts than this measure nothing. */
const MIN_VERDICTS = 5;

/**
 * A candidate's own confidence, if it has one, and else how often its rule was right on real commits. A rule that
 * seldom spoke there is taken to be as right as all the findings of its severity.
 */
export function confidenceFor(
  { rule, severity, confidence, confidence_measured }: Candidate,
  counts: Counts = precision["counts.yaml"] as Counts,
): Confidence {
  if (confidence !== undefined) return { confidence, ...(confidence_measured && { confidence_measured }) };
  const own = counts[`${rule} ${severity}`];
  if (own && own.right + own.wrong >= MIN_VERDICTS) return { confidence: shareRight([own]), confidence_measured: true };
  return {
    confidence: shareRight(
      Object.entries(counts).flatMap(([key, count]) => (key.endsWith(` ${severity}`) ? count : [])),
    ),
  };
}

/** By Laplace's rule, so that a few examples never give certainty. */
export function shareRight(counts: readonly Count[]): number {
  const sumOf = (side: keyof Count): number => counts.reduce((sum, count) => sum + count[side], 0);
  return (sumOf("right") + 1) / (sumOf("right") + sumOf("wrong") + 2);
}
