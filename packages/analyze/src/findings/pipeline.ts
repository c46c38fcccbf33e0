import type { FileChange } from "@ocrl/code";
import type { Settings } from "@ocrl/config";
import {
  byRank,
  type Finding,
  groupBy,
  hashOf,
  inLocale,
  type ReviewDocument,
  type SuppressedFinding,
} from "@ocrl/contracts";
import type { Candidate } from "../candidate.ts";
import { anchorIn } from "./anchor.ts";
import { withoutDuplicates } from "./duplicates.ts";
import { editsHold } from "./edits.ts";
import { excerptOf } from "./excerpt.ts";
import type { Feedback } from "./feedback.ts";
import { fingerprinter } from "./fingerprint.ts";
import { type IgnoreComment, ignoreCommentsOf } from "./ignore-comments.ts";
import { regrader } from "./overrides.ts";

type Outcome = Pick<ReviewDocument, "findings" | "suppressed">;

/** Checking an edit parses its file again. Past this many characters for one file, edits become plain advice. */
const MAX_REPARSED = 2_000_000;

/** The one road from candidates to findings. Of two that say the same, the earlier in `candidates` stands. */
export function toFindings(
  candidates: readonly Candidate[],
  files: readonly FileChange[],
  settings: Settings,
  feedback: Feedback,
): Outcome {
  const regrade = regrader(settings.overrides);
  const graded = candidates.flatMap((candidate) => {
    const severity = regrade(candidate);
    return severity === "off" ? [] : { ...candidate, severity };
  });
  const byPath = groupBy(graded, ({ path }) => path);

  const outcome: Outcome = { findings: [], suppressed: [] };
  for (const file of files) {
    const own = byPath.get(file.path);
    if (!own) continue;
    const idOf = fingerprinter(file.after);
    const comments = ignoreCommentsOf(file.after);
    let reparsed = 0;
    const ids = new Set<string>();
    for (const { edits = [], suggestion, pinned: _, ...candidate } of withoutDuplicates(own.map(anchorIn(file)))) {
      const usual = idOf(candidate.rule, candidate.line);
      const id = ids.has(usual) ? hashOf(usual, candidate.message).slice(0, usual.length) : usual;
      ids.add(id);
      if (edits.length > 0) reparsed += file.after.text.length;
      const keepsEdits =
        settings.suggestions && edits.length > 0 && reparsed <= MAX_REPARSED && editsHold(file.after, edits);
      const finding: Finding = {
        id,
        ...candidate,
        confidence: feedback.confidenceOf(candidate.rule, candidate.confidence),
        ...(settings.suggestions && suggestion && { suggestion }),
        ...excerptOf(file, { first: candidate.line, last: candidate.end_line }, keepsEdits ? edits : []),
      };
      const suppression = suppressionsOf(finding, file, comments, feedback, settings).find(
        ({ in_change }) => settings.allow_new_suppressions || !in_change,
      );
      if (suppression) outcome.suppressed.push({ ...finding, ...suppression });
      else outcome.findings.push(finding);
    }
  }
  return { findings: outcome.findings.sort(byRank), suppressed: outcome.suppressed.sort(byRank) };
}

function suppressionsOf(
  { id, rule, pass, line, end_line }: Finding,
  file: FileChange,
  comments: readonly IgnoreComment[],
  feedback: Feedback,
  { language }: Settings,
): Omit<SuppressedFinding, keyof Finding>[] {
  const byComment = comments
    .filter(
      ({ target, names }) => target >= line && target <= end_line && (names.includes(rule) || names.includes(pass)),
    )
    .map((comment) => ({ reason: comment.reason, by: "comment" as const, in_change: file.added.has(comment.line) }));
  const dismissal = feedback.dismissalOf(id);
  if (!dismissal) return byComment;
  const reason = dismissal.reason ?? inLocale({ en: "Dismissed.", zh: "已驳回。" }, language);
  return [...byComment, { reason, by: "verdict", in_change: dismissal.inChange }];
}
