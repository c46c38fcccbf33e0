export type Platform = "github" | "gitlab";

export interface WorkflowOptions {
  /** What `npm pack` takes: a git URL, a tarball's URL or a package of the team's own registry. */
  source?: string;
  /** How many jobs share the review. */
  shards?: number;
  sarif?: boolean;
  comments?: boolean;
}

export const DEFAULT_BUDGET = "10m";
