import { fileURLToPath } from "node:url";
import { readJsonLines } from "../cases/case.ts";
import type { Alarm, Reviewed } from "./review.ts";

/** What a reader of the commit made of an alarm. Those in `verdicts.jsonl` are model-labelled. */
export interface Verdict extends Pick<Alarm, "rule" | "path" | "line"> {
  repo: string;
  commit: string;
  /** A maintainer would want to change the code. */
  right: boolean;
  /** In a regression, the alarm names the labelled defect. */
  names_defect?: boolean;
}

export interface Judged extends Alarm {
  review: Reviewed;
  verdict: Verdict | undefined;
}

export async function judged(reviews: readonly Reviewed[]): Promise<Judged[]> {
  const verdicts = await readJsonLines<Verdict>(fileURLToPath(new URL("verdicts.jsonl", import.meta.url)));
  const byKey = new Map(verdicts.map((verdict) => [keyOf(verdict.commit, verdict), verdict]));
  return reviews.flatMap((review) =>
    review.alarms.map((alarm) => ({ ...alarm, review, verdict: byKey.get(keyOf(review.commit, alarm)) })),
  );
}

/** The alarm with its code, and the line to complete in `verdicts.jsonl`. */
export function listingOf({ review, rule, severity, path, line, message, excerpt }: Judged): string {
  const verdict = JSON.stringify({ repo: review.repo, commit: review.commit, rule, path, line, right: null });
  return `${verdict}\n${severity}: ${message}\n${excerpt?.text ?? ""}`;
}

function keyOf(commit: string, { rule, path, line }: Pick<Alarm, "rule" | "path" | "line">): string {
  return [commit, rule, path, line].join(" ");
}
