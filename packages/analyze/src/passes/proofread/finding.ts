import type { Source } from "@ocrl/code";
import type { Candidate } from "../../candidate.ts";
import type { ModelMessages } from "../../locales/models.ts";
import type { Query } from "./proof.ts";

/** A slip with its raw score, before the model's threshold. */
export type Suspect = Candidate & { score: number };

/** On real commits, lower scores were wrong more often than right. No correct line there scored this much. */
const WARNING_SCORE = 8;
/** One finding in seven was right on real commits. Calibration cannot tell: its examples are far easier. */
const CONFIDENCE = 1 / 7;

export function suspectOf(
  source: Source,
  { neighbour, line }: Query,
  gain: number,
  score: number,
  say: ModelMessages,
): Suspect {
  const expected = source.slice({ first: line, last: line });
  const [from, to] = [neighbour.start - source.offsetOf(line), neighbour.end - source.offsetOf(line)];
  const replacement = expected.slice(0, from) + neighbour.text + expected.slice(to);
  // An edit that only adds or drops text is quoted with the operand beside it.
  const isBare = from === to || neighbour.text === "";
  const start =
    from -
    (isBare && neighbour.kind === "offset"
      ? (/[\w$.]*(\([^()]*\)|\[[^[\]]*\])?$/.exec(expected.slice(0, from))?.[0].length ?? 0)
      : 0);
  const end =
    to +
    (isBare && neighbour.kind === "negation" ? (/^[\w$.]*(\([^()]*\))?/.exec(expected.slice(to))?.[0].length ?? 0) : 0);
  const written = expected.slice(start, end).trim();
  const meant = (expected.slice(start, from) + neighbour.text + expected.slice(to, end)).trim();
  // `toLocaleString` would take 20 ms to load its data.
  const odds = String(Number(Math.exp(Math.min(gain, 14)).toPrecision(1))).replace(/\B(?=(\d{3})+$)/g, ",");
  return {
    pass: "proofread",
    rule: `slip-${neighbour.kind}`,
    path: source.path,
    line,
    column: start + 1,
    end_column: Math.max(end, start + 1) + 1,
    severity: score >= WARNING_SCORE ? "warning" : "info",
    confidence: CONFIDENCE,
    score,
    message: say.slip(written, meant),
    why: say.slipOdds(meant, odds),
    suggestion: say.write(replacement.trim()),
    edits: [{ line, expected, replacement }],
  };
}
