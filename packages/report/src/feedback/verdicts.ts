import { type Project, VERDICTS_FILE } from "@ocrl/config";
import { byRank, type Finding, lastLineOf, OcrlError, type ReviewDocument, type Verdict } from "@ocrl/contracts";
import { editedText, linesKnownTo, soundEdits } from "../edits/lines.ts";
import { appendLine } from "./append.ts";

/** Git then keeps both sides' lines when branches merge, and the latest verdict on a finding stands. */
const ATTRIBUTES = { path: ".ocrl/.gitattributes", line: "verdicts.jsonl merge=union" };

/** Honours verdicts that are newer than the review. For each finding, the last in the list stands. */
export function withVerdicts(review: ReviewDocument, verdicts: Verdict[]): ReviewDocument {
  const latest = new Map(verdicts.map((verdict) => [verdict.id, verdict]));
  const findings: Finding[] = [];
  const suppressed: ReviewDocument["suppressed"] = [];
  for (const hidden of review.suppressed) {
    const { reason: _reason, by, in_change: _inChange, ...finding } = hidden;
    if (by === "verdict" && latest.get(finding.id)?.verdict === "accepted") findings.push(finding);
    else suppressed.push(hidden);
  }
  for (const finding of review.findings) {
    const { verdict, reason = "dismissed" } = latest.get(finding.id) ?? {};
    if (verdict === "dismissed") suppressed.push({ ...finding, reason, by: "verdict" });
    else findings.push(finding);
  }
  return { ...review, findings: findings.sort(byRank), suppressed };
}

export function findingById(review: ReviewDocument, id: string): Finding {
  const finding = [...review.findings, ...review.suppressed].find((each) => each.id === id);
  if (finding) return finding;
  throw new OcrlError(`This review has no finding with the id '${id}'.`, "List the ids with --jq '.findings[].id'.");
}

export function verdictOn(finding: Finding, verdict: Verdict["verdict"], reason?: string): Verdict {
  const { id, rule, path, message } = finding;
  const known = linesKnownTo(finding);
  const edits = soundEdits(finding);
  const first = Math.min(finding.line, ...edits.map(({ line }) => line));
  const last = Math.max(finding.end_line, ...edits.map(lastLineOf));
  return {
    schema: "ocrl.verdict/v1",
    id,
    verdict,
    rule,
    path,
    at: new Date().toISOString(),
    reason: reason || undefined,
    message,
    code: editedText(known, [], first, last),
    fix: edits.length > 0 ? editedText(known, edits, first, last) : undefined,
  };
}

/** A reason may quote the very secret that it dismisses. */
export async function withMaskedReason(verdict: Verdict): Promise<Verdict> {
  if (!verdict.reason) return verdict;
  return { ...verdict, reason: (await import("@ocrl/secrets")).maskProse(verdict.reason) };
}

/** Gives the verdict as it was stored. */
export async function recordVerdict(given: Verdict, { root }: Project): Promise<Verdict> {
  const verdict = await withMaskedReason(given);
  await appendLine(root, ATTRIBUTES.path, ATTRIBUTES.line, { unless: ATTRIBUTES.line });
  await appendLine(root, VERDICTS_FILE, JSON.stringify(verdict));
  return verdict;
}
