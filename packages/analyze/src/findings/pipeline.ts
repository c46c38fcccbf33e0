import type { FileChange } from "@ocrl/code";
import { byRank, type Finding, groupBy, hashOf, isVerbatim, type ReviewDocument } from "@ocrl/contracts";
import type { Candidate, Confidence } from "../candidate.ts";
import type { MaskedChange } from "../masked-change.ts";
import { type Anchored, anchorIn } from "./anchor.ts";
import { withoutDuplicates } from "./duplicates.ts";
import { editsHold } from "./edits.ts";
import { excerptOf } from "./excerpt.ts";
import type { Feedback } from "./feedback.ts";
import { fingerprinter, ID_LENGTH } from "./fingerprint.ts";
import { Suppressor } from "./suppression.ts";

export interface Outcome extends Pick<ReviewDocument, "findings" | "suppressed"> {
  notices: string[];
}

/** Checking an edit parses its file again. Past this many characters for one file, edits become plain advice. */
const MAX_REPARSED = 2_000_000;

/** Takes every graded candidate the same way to a finding. Of two that say the same, the earlier stands. */
export async function toFindings(
  candidates: readonly (Candidate & Confidence)[],
  { change, allFiles, maskedFiles, history }: MaskedChange,
  feedback: Feedback,
): Promise<Outcome> {
  const { settings } = change.project;
  const keyOf = (path: string, commit = ""): string => `${commit}:${path}`;
  const byFile = groupBy(candidates, ({ path, commit }) => keyOf(path, commit));
  const maskedOf = new Map(maskedFiles.map((masked) => [masked.file, masked]));
  const files = [
    ...allFiles.map((file) => ({ key: keyOf(file.path), file, masked: maskedOf.get(file) })),
    ...[...history].flatMap(([commit, own]) =>
      own.map((masked) => ({ key: keyOf(masked.file.path, commit), file: masked.file, masked })),
    ),
  ];

  const suppressor = new Suppressor(change, feedback);
  const [findings, suppressed]: [Outcome["findings"], Outcome["suppressed"]] = [[], []];
  const ids = new Set<string>();
  for (const { key, file, masked } of files) {
    const own = byFile.get(key);
    if (!own) continue;
    const idOf = fingerprinter(file.after);
    const takesEdits = settings.suggestions && !file.entry.converted && isVerbatim(file.path);
    let reparsed = 0;
    for (const anchored of withoutDuplicates(own.map(anchorIn(file)))) {
      const { edits = [], suggestion, pinned: _, fingerprint, commit, ...candidate } = anchored;
      if (edits.length > 0) reparsed += file.after.text.length;
      const keepsEdits = takesEdits && edits.length > 0 && reparsed <= MAX_REPARSED && editsHold(file.after, edits);
      let id = fingerprint ?? idOf(candidate.rule, candidate.line);
      while (ids.has(id)) id = hashOf(id, candidate.message).slice(0, ID_LENGTH);
      ids.add(id);
      const finding: Finding = {
        id,
        ...candidate,
        confidence: feedback.confidenceOf(candidate.rule, candidate.confidence),
        ...(settings.suggestions && suggestion && { suggestion }),
        ...(commit
          ? inCommit(commit, anchored, file)
          : excerptOf(file, { first: candidate.line, last: candidate.end_line }, keepsEdits ? edits : [])),
      };
      const suppression = await suppressor.suppressionOf(finding, fingerprint !== undefined, file, masked);
      if (suppression) suppressed.push({ ...finding, ...suppression });
      else findings.push(finding);
    }
  }
  return { findings: findings.sort(byRank), suppressed: suppressed.sort(byRank), notices: [...suppressor.notices] };
}

/** Its line is no longer in the file, so it is evidence and no excerpt. */
function inCommit(
  commit: string,
  { path, line }: Anchored,
  file: FileChange,
): Pick<Finding, "commit" | "edits" | "evidence"> {
  const text = (file.after.lines[line - 1] ?? "").trim().slice(0, 1000);
  return { commit, edits: [], evidence: [{ path, line, commit, text }] };
}
