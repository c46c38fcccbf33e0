import type { Label } from "../../../packages/analyze/src/index.ts";

/** What a reviewer made of one commit. */
export interface Answer {
  findings: { places: Label[]; message: string; pass?: string }[];
  /** Why it did not review the whole commit, if it did not. */
  failure?: string | undefined;
}

/** One contestant on one commit, as the scores file keeps it. */
export interface Run extends Answer {
  contestant: string;
  /** A defect and its twin share it. */
  id: string;
  /** Empty for the twin. */
  labels: Label[];
  seconds: number;
  counts: Record<string, number>;
  /** What the model said to a peer, so that a failure can be traced. */
  replies?: string[];
}
