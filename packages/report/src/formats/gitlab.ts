import { jsonLine, type Severity } from "@ocrl/contracts";
import { gapIssues } from "../gaps.ts";
import type { Report } from "../report.ts";

const GRADES: Record<Severity, string> = { error: "critical", warning: "minor", info: "info" };

/** A Code Quality report. */
export function render(report: Report): string {
  return jsonLine(
    [...gapIssues(report), ...report.review.findings].map((finding) => ({
      description: finding.message || finding.rule,
      check_name: finding.rule,
      fingerprint: finding.id,
      severity: GRADES[finding.severity],
      location: { path: finding.path, lines: { begin: finding.line, end: finding.end_line } },
    })),
  );
}
