import type { Project } from "@ocrl/config";
import type { Repository } from "@ocrl/git";
import type { EmbeddingModel, HostedModel, RemoteModel } from "@ocrl/model";

export interface AnalyzeOptions {
  /** The process reviews nothing after this, so it need load only the grammars that this change needs. */
  isLastReview?: boolean;
  project: Project;
  repository?: Repository | undefined;
  model?: HostedModel | undefined;
  /** A larger model, for the risky files and for what the first one suspects. */
  confirm?: HostedModel | undefined;
  embedding?: EmbeddingModel | undefined;
  /** Answers inspect's requests in place of `model`. */
  remote?: RemoteModel | undefined;
  /** When given, exactly these run. */
  passes?: readonly string[] | undefined;
  /** When the budget ends, on the clock of `performance.now()`. */
  deadline?: number | undefined;
  /** As in a hook: inspect runs only if it is known to finish within the budget. */
  onlyIfQuick?: boolean | undefined;
  /** Nobody will read a summary, as in a hook. */
  withoutSummary?: boolean | undefined;
  /** In place of what the model says of its context. */
  contextTokens?: number | undefined;
  reasoningTokens?: number | undefined;
  ruleFiles?: { text: string; name: string }[] | undefined;
  vars?: Record<string, string> | undefined;
  /** The results of other tools, as SARIF or as a compiler prints them. */
  imports?: { text: string; name: string }[] | undefined;
  log?: ((message: string) => void) | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  done: number;
  total: number;
  label: string;
  secondsLeft: number;
  /** What the model is doing, and how many tokens of that it has done. */
  phase?: { name: string; tokens: number };
}
