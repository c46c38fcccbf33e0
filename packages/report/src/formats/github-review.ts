import { jsonLine } from "@ocrl/contracts";
import { planComments } from "../comments/plan.ts";
import type { Report } from "../report.ts";

/** The body of `POST /repos/OWNER/REPO/pulls/N/reviews`. One comment outside the diff would void it all. */
export function render(report: Report): string {
  const { comments, summary } = planComments(report, { takesLines: true, suggestionLabel: () => "suggestion" });
  return jsonLine({
    commit_id: report.review.source?.head,
    event: "COMMENT",
    body: summary,
    comments: comments.map(({ anchor: { file, first, last }, body }) => ({
      path: file.path,
      ...(first !== last && { start_line: first.newLine, start_side: "RIGHT" }),
      line: last.newLine,
      side: "RIGHT",
      body,
    })),
  });
}
