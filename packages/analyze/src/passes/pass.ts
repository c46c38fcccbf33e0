import type { FileChange } from "@ocrl/code";
import type { Locale } from "@ocrl/contracts";
import type { ChatWatch } from "@ocrl/model";
import type { Candidate } from "../candidate.ts";
import type { Feedback } from "../findings/feedback.ts";
import type { Check } from "../knowledge/check.ts";
import type { MaskedChange } from "../masked-change.ts";
import type { AnalyzeOptions } from "../options.ts";
import type { Stats } from "../stats.ts";
import type { RuleSummary } from "./rules/describe.ts";
import type { RuleSet } from "./rules/load.ts";

/** One way of finding defects. It says what work a change takes; the scheduler runs that work. */
export interface Pass {
  name: string;
  /** What must be at hand for it to run: a model in this process, one of any kind, or SARIF files. */
  needs?: "local model" | "model" | "imports";
  /** Every rule under which it can report. */
  rules(locale: Locale, loaded: RuleSet): RuleSummary[];
  plan(context: PassContext): Promise<Plan>;
}

export interface PassContext extends MaskedChange {
  rules: RuleSet;
  checks: readonly Check[];
  feedback: Feedback;
  options: AnalyzeOptions;
  stats: Stats;
}

export interface Plan {
  /** Absent when the pass is off. */
  tasks?: Task[];
  /** How it reads a file, if it does. `text` is by the characters alone; a reason says why it reads only a part. */
  reads(file: FileChange): "code" | "text" | { reason: string } | undefined;
  /** How many of its tasks are worth running at once. It may rise once the model has been loaded. */
  concurrency?(): Promise<number>;
  /** What a reader must know about the pass. Asked for once its tasks have run. */
  notices?(): string[];
  /** The team's checks that it answers, so that no person needs to. */
  checks?: readonly Check[];
  /** Of its prompts and thresholds, for the provenance. */
  hashes?: Record<string, string>;
}

export interface Task {
  label: string;
  files: readonly FileChange[];
  /** For work that a model does. Other tasks take no notice of the budget, and run in every shard. */
  cost?: Cost;
  run(watch: Watch): Promise<TaskResult>;
}

/** Rough, and quick to tell. */
export interface Cost {
  tokens: number;
  seconds: number;
  isCached(): Promise<boolean>;
}

export type Watch = ChatWatch & { deadline: number };

export interface TaskResult {
  candidates: Candidate[];
  /** What the files' change does. */
  summary?: string;
}
