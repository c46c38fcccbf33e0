import { jsonLine } from "@ocrl/contracts";
import { gapFindings } from "../gaps.ts";
import type { Report } from "../report.ts";

/** Each line says which review it came from, since a data lake keeps no neighbours. */
export function render(report: Report): string {
  const { status, source, provenance, findings } = report.review;
  const review = {
    status,
    base: source?.base,
    head: source?.head,
    version: provenance.version,
    model: provenance.model?.name,
    reported_at: report.now.toISOString(),
  };
  return [...gapFindings(report), ...findings].map((finding) => jsonLine({ ...finding, review })).join("");
}
