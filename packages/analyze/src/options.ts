import type { Project } from "@ocrl/config";
import type { Repository } from "@ocrl/git";
import type { EmbeddingModel, HostedModel } from "@ocrl/model";
import type { Progress } from "./runner/tasks.ts";

export const PASSES = ["rules", "change", "proofread", "inspect"] as const;
export type PassName = (typeof PASSES)[number];

export interface AnalyzeOptions {
  project: Project;
  repository?: Repository | undefined;
  model?: HostedModel | undefined;
  /** A larger model, for the risky units and for the first one's suspects. */
  confirm?: HostedModel | undefined;
  embedding?: EmbeddingModel | undefined;
  /** When given, exactly these run. */
  passes?: readonly PassName[] | undefined;
  /** When the budget ends, on the clock of `performance.now()`. */
  deadline?: number | undefined;
  ruleFiles?: { text: string; name: string }[] | undefined;
  vars?: Record<string, string> | undefined;
  /** SARIF logs of other tools. */
  imports?: { text: string; name: string }[] | undefined;
  log?: ((message: string) => void) | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}
