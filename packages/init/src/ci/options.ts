export type Platform = "github" | "gitlab";

export interface WorkflowOptions {
  /** What `npm pack` takes: a git URL, a tarball's URL or a package of the team's own registry. */
  source?: string;
  /** How many jobs share the review. */
  shards?: number;
  sarif?: boolean;
  comments?: boolean;
  /** The labels that a runner must have, all of them. */
  runner?: string[];
}

/** On a hosted runner's CPU, a model that reasons takes minutes for each request. */
export const DEFAULT_BUDGET = "20m";

export const NODE_VERSION = 24;
