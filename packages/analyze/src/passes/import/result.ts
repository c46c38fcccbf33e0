import type { LineRange } from "@ocrl/code";
import type { Severity } from "@ocrl/contracts";

/** What another tool reports, in whatever format. */
export interface ToolResult {
  /** The file, as the tool wrote it. */
  uri: string;
  /** Absent when it is about the whole file. */
  lines: LineRange | undefined;
  rule: string;
  severity: Severity;
  message: string;
  /** The tool's name. */
  source: string;
}
