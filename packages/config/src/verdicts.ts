import { isVerdict, OcrlError, parseDocument, type Verdict } from "@ocrl/contracts";

export const VERDICTS_FILE = ".ocrl/verdicts.jsonl";

/** The verdicts of a file that still stand. */
export function parseVerdicts(text: string): Verdict[] {
  const all = text
    .split("\n")
    .flatMap((line, index) => (line.trim() === "" ? [] : parseVerdict(line, `${VERDICTS_FILE}:${index + 1}`)));
  return [...latestVerdicts(all).values()];
}

/** The latest verdict on each finding, by time and not by place, since a merge may order the lines in any way. */
export function latestVerdicts(verdicts: readonly Verdict[]): Map<string, Verdict> {
  const latest = new Map<string, Verdict>();
  for (const verdict of verdicts) {
    const known = latest.get(verdict.id);
    if (!(known && Date.parse(known.at) > Date.parse(verdict.at))) latest.set(verdict.id, verdict);
  }
  return latest;
}

function parseVerdict(line: string, name: string): Verdict {
  try {
    return parseDocument({ schema: "ocrl.verdict/v1", validator: isVerdict, producer: "ocrl report" }, line, name);
  } catch (cause) {
    if (!(cause instanceof OcrlError)) throw cause;
    throw new OcrlError(cause.message, "Mend or delete that line.", { cause });
  }
}
