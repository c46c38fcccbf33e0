import type { Project } from "@ocrl/config";
import { hashOf, OcrlError, type ReviewDocument } from "@ocrl/contracts";
import { appendLine } from "./append.ts";

export const RECORDS_EXTENSION = ".jsonl";

/** Appends the review to the project's log, if it keeps one: once, however many formats are made of it. */
export async function logReview(review: ReviewDocument, { root, settings }: Project, now: Date): Promise<void> {
  const path = settings.review_log;
  if (path === undefined) return;
  // Otherwise a setting could have reviewed text appended to a script.
  if (!path.endsWith(RECORDS_EXTENSION)) {
    throw new OcrlError(
      `review_log is '${path}', which is no JSON Lines file.`,
      `End its name in ${RECORDS_EXTENSION}.`,
    );
  }
  const { files: _, ...record } = review;
  const id = hashOf(record);
  await appendLine(root, path, JSON.stringify({ ...record, at: now.toISOString(), id }), { unless: id });
}

/** The values in a review log or a verdicts file. */
export function parseRecords(text: string, name: string): unknown[] {
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line)];
    } catch {
      throw new OcrlError(`${name}, line ${index + 1}, is not JSON.`, "Mend or delete that line.");
    }
  });
}
