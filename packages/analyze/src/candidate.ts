import type { Finding } from "@ocrl/contracts";

/**
 * What a pass reports. The pipeline in `findings/` anchors it, verifies its edits, merges, fingerprints, applies overrides
 * and suppressions, and ranks; no pass does any of that.
 */
export interface Candidate
  extends Pick<Finding, "pass" | "rule" | "path" | "line" | "severity" | "message">,
    Partial<Pick<Finding, "end_line" | "column" | "end_column" | "why" | "suggestion" | "source" | "score">>,
    Partial<Pick<Finding, "edits" | "evidence" | "confidence_measured">> {
  /** A built-in rule leaves it out, and gets the one that was counted on real commits. */
  confidence?: number;
  /** It keeps its own line, and its edits, even where the change left that line alone. */
  pinned?: boolean;
  /** A secret brings its own id, which depends on its value. */
  fingerprint?: string;
  /** The commit whose version of the file it is in, if that is not the reviewed one. */
  commit?: string;
}

export type Confidence = Pick<Finding, "confidence" | "confidence_measured">;
