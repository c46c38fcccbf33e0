import type { FileChange } from "@ocrl/code";
import type { Model } from "@ocrl/model";
import type { Trust } from "../calibrate/trust.ts";
import type { Candidate } from "../candidate.ts";
import type { Unit } from "../unit.ts";

export type ModelPassName = "proofread" | "inspect";

/** A model pass reports raw scores. The runner holds them against the model's threshold and adds the confidence. */
export type Suspect = Omit<Candidate, "confidence" | "score"> & { score: number };

export interface ModelPass {
  name: ModelPassName;
  /** Of its prompts and constants, for the provenance. */
  hash: string;
  reads(file: FileChange): boolean;
  /** How many characters the model will read for a unit; 0 when there is nothing to judge. */
  sizeOf(unit: Unit): number;
  review(unit: Unit, model: Model, trust: Trust): Promise<Suspect[]>;
}

/** What a run tells of itself. */
export interface Journal {
  /** For --verbose. */
  log(message: string): void;
  /** Adds one to a count in the provenance. */
  count(name: string): void;
}
