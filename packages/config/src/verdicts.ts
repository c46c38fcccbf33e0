import { isVerdict, OcrlError, parseDocument, type Verdict } from "@ocrl/contracts";

export const VERDICTS_FILE = ".ocrl/verdicts.jsonl";

/** The latest verdict on each finding, by time and not by place, since a merge may order the lines in any way. */
export function parseVerdicts(text: string): Verdict[] {
  const latest = new Map<string, Verdict>();
  text.split("\n").forEach((line, index) => {
    if (line.trim() === "") return;
    const verdict = parseVerdict(line, `${VERDICTS_FILE}:${index + 1}`);
    const known = latest.get(verdict.id);
    if (!(known && Date.parse(known.at) > Date.parse(verdict.at))) latest.set(verdict.id, verdict);
  });
  return [...latest.values()];
}

function parseVerdict(line: string, name: string): Verdict {
  try {
    return parseDocument({ schema: "ocrl.verdict/v1", validator: isVerdict, producer: "ocrl report" }, line, name);
  } catch (cause) {
    if (!(cause instanceof OcrlError)) throw cause;
    throw new OcrlError(cause.message, "Mend or delete that line.", { cause });
  }
}
