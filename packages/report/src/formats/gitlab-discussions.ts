import { jsonLine } from "@ocrl/contracts";
import { planComments } from "../comments/plan.ts";
import type { Report } from "../report.ts";

/** One body of `POST /projects/ID/merge_requests/IID/discussions` a line; none when nothing is new. */
export function render(report: Report): string {
  const { base, head } = report.review.source ?? {};
  const { comments, summary, hasNews } = planComments(report, {
    takesLines: Boolean(base && head),
    suggestionLabel: ({ first, last }) => `suggestion:-0+${last.newLine - first.newLine}`,
  });
  const discussions = comments.map(({ anchor: { file, first }, body }) => ({
    body,
    position: {
      position_type: "text",
      base_sha: base,
      start_sha: base,
      head_sha: head,
      old_path: file.old_path ?? file.path,
      new_path: file.path,
      // GitLab wants both numbers for an unchanged line, and only the new one for an added line.
      old_line: first.kind === "context" ? first.oldLine : undefined,
      new_line: first.newLine,
    },
  }));
  return [...discussions, ...(hasNews ? [{ body: summary }] : [])].map(jsonLine).join("");
}
